import { useQuery } from 'urql';
import { Refusal } from '../frame/notices.tsx';
import { NameForm } from '../home/name-form.tsx';
import { graphql } from '../server/graphql.ts';
import { newRequestId, useAction } from '../server/use-action.ts';
import { Countdown } from './countdown.tsx';
import type { Game } from './game.ts';
import { Invitation } from './invitation.tsx';
import { LeaveButton } from './leave-button.tsx';
import { LevelButtons } from './level-buttons.tsx';

const MyId = graphql(`
  query MyId {
    me {
      id
    }
  }
`);

const TakeSeat = graphql(`
  mutation TakeSeat($gameId: ID!) {
    joinGame(input: { gameId: $gameId }) {
      __typename
    }
  }
`);

const AddHouseBot = graphql(`
  mutation AddHouseBot($input: AddHouseBotInput!) {
    addHouseBot(input: $input) {
      __typename
    }
  }
`);

export function WaitingRoom({ game }: { game: Game }) {
  const { id: gameId } = game;
  const [{ data }] = useQuery({ query: MyId });
  const { send, busy, refusal } = useAction();
  const isHost = data?.me?.id === game.host.id;
  const isRematch = game.rematchOf !== null;

  return (
    <section className="card narrow">
      <h1>{isRematch ? 'A rematch' : game.me ? 'Waiting for an opponent' : 'An open table'}</h1>
      <Seats game={game} />
      {isRematch && <p className="quiet">The seats are kept for the last game’s players.</p>}
      {game.code !== null && !isRematch && <Invitation code={game.code} />}
      {game.openSeats.length > 0 && data?.me === null && <NameForm action="Continue" />}
      {game.openSeats.length > 0 && data?.me && (
        <button className="primary" disabled={busy} onClick={() => void send(TakeSeat, { gameId })}>
          Take a seat
        </button>
      )}
      {isHost && !isRematch && (
        <>
          <p className="quiet">Or let the computer take the seat.</p>
          <LevelButtons
            disabled={busy}
            onPick={(level) =>
              void send(AddHouseBot, { input: { gameId, level, requestId: newRequestId() } })
            }
          />
        </>
      )}
      <Refusal sentence={refusal} />
      <footer className="waiting">
        <p className="quiet">
          {game.isPrivate ? 'Private' : 'Public'} table, closes in{' '}
          <Countdown deadline={game.deadline} />
        </p>
        {(game.me ?? isHost) && <LeaveButton game={game} />}
      </footer>
    </section>
  );
}

const Seats = ({ game }: { game: Game }) => (
  <ul className="seats">
    {game.players.map(({ seat, username, color }) => (
      <li key={seat}>
        <span className="pennant" style={{ background: color }} />
        <bdi>{username}</bdi>
      </li>
    ))}
    {Array.from({ length: game.seats - game.players.length }, (_, index) => (
      <li key={`empty ${index}`} className="empty">
        Empty seat
      </li>
    ))}
  </ul>
);
