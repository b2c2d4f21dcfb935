import { useQuery } from 'urql';
import { Refusal } from '../frame/notices.tsx';
import { NameForm } from '../home/name-form.tsx';
import { graphql } from '../server/graphql.ts';
import { callIn, useAction } from '../server/use-action.ts';
import { Countdown } from './countdown.tsx';
import type { Game } from './game.ts';
import { Invitation } from './invitation.tsx';
import { LeaveButton } from './leave-button.tsx';
import { type Level, LevelButtons } from './level-buttons.tsx';
import { modes } from './modes.ts';
import { Seats } from './seats.tsx';
import { TableTerms } from './terms.tsx';

const MyId = graphql(`
  query MyId {
    me {
      id
    }
  }
`);

export const TakeSeat = graphql(`
  mutation TakeSeat($gameId: ID!, $seat: Int) {
    joinGame(input: { gameId: $gameId, seat: $seat }) {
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

const StartGame = graphql(`
  mutation StartGame($input: GameInput!) {
    startGame(input: $input) {
      __typename
    }
  }
`);

function headline({ rematchOf, me, seats }: Game): string {
  if (rematchOf !== null) return 'A rematch';
  if (!me) return 'An open table';
  return seats > 2 ? 'Waiting for players' : 'Waiting for an opponent';
}

export function WaitingRoom({ game }: { game: Game }) {
  const { id: gameId } = game;
  const [{ data }] = useQuery({ query: MyId });
  const { send, busy, refusal } = useAction();
  const isHost = data?.me?.id === game.host.id;
  const isRematch = game.rematchOf !== null;
  const seatsDiffer = modes[game.mode].seats !== undefined;
  const canSit = game.openSeats.length > 0 && !!data?.me;
  const canAddBots = isHost && !isRematch;

  const sit = (seat: number | null) => void send(TakeSeat, { gameId, seat });
  const addBot = (seat: number | null, level: Level) =>
    void send(AddHouseBot, { input: { ...callIn(game), level, seat } });
  const start = () => void send(StartGame, { input: callIn(game) });

  return (
    <section className="card narrow">
      <h1>{headline(game)}</h1>
      <TableTerms game={game} />
      {canAddBots && seatsDiffer && <p className="quiet">A free color can go to a bot.</p>}
      <Seats
        game={game}
        disabled={busy}
        onSit={canSit ? sit : undefined}
        onBot={canAddBots ? addBot : undefined}
      />
      {isHost && game.players.length >= 2 && (
        <button className="primary" disabled={busy} onClick={start}>
          Start with {game.players.length} players
        </button>
      )}
      {isRematch && <p className="quiet">The seats are kept for the last game’s players.</p>}
      {game.code !== null && !isRematch && <Invitation code={game.code} />}
      {game.openSeats.length > 0 && data?.me === null && <NameForm action="Continue" />}
      {canSit && !seatsDiffer && (
        <button
          className="primary"
          disabled={busy}
          onClick={() => {
            sit(null);
          }}
        >
          Take a seat
        </button>
      )}
      {canAddBots && !seatsDiffer && (
        <>
          <p className="quiet">Or let the computer take the seat.</p>
          <LevelButtons
            disabled={busy}
            onPick={(level) => {
              addBot(null, level);
            }}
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
