import { useLocation } from 'wouter';
import { NameField } from '../../account/guest.tsx';
import { Countdown } from '../../hud/index.ts';
import { type Level, LevelButtons } from '../../modes/level-buttons.tsx';
import { modeOf, pathOf } from '../../modes/registry.ts';
import { account, graphql, inputFor } from '../../server/index.ts';
import { useObservable } from '../../state.ts';
import { Refusal } from '../../ui/index.ts';
import type { Game } from '../game.ts';
import { LeaveGame, useSeating } from '../seating.ts';
import { Invitation } from './invitation.tsx';
import { Seats } from './seats.tsx';
import { Summary } from './summary.tsx';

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
  const [, navigate] = useLocation();
  const { send, sit, sitAnywhere, busy, refusal } = useSeating(game);
  const isHost = useObservable(account)?.id === game.host.id;
  const isRematch = game.rematchOf !== null;
  const seatsDiffer = modeOf(game).seats !== undefined;
  const canSit = game.openSeats.length > 0;
  const canAddBots = isHost && !isRematch;
  const canStart = isHost && game.seats > 2;

  const addBot = (level: Level, seat: number | null = null) =>
    void send(AddHouseBot, inputFor(game, { level, seat }));
  const start = () => void send(StartGame, inputFor(game));
  async function leave() {
    // If the game has started meanwhile, this is refused and does not resign it.
    const input = inputFor(game, { expectedVersion: game.version });
    if (await send(LeaveGame, input)) navigate(pathOf(game.mode), { replace: true });
  }

  return (
    <section className="card narrow">
      <h1>{headline(game)}</h1>
      <Summary game={game} />
      {game.code !== null && !isRematch && <Invitation code={game.code} />}
      {canSit && <NameField onEnter={seatsDiffer ? undefined : sitAnywhere} />}
      {canAddBots && seatsDiffer && <p className="quiet">Add a bot by picking its level.</p>}
      <Seats
        game={game}
        disabled={busy}
        onSit={canSit ? sit : undefined}
        onBot={canAddBots ? addBot : undefined}
      />
      {isRematch && <p className="quiet">The seats are kept for the last game’s players.</p>}
      {canSit && !seatsDiffer && (
        <button className="primary" disabled={busy} onClick={sitAnywhere}>
          Take a seat
        </button>
      )}
      {canAddBots && !seatsDiffer && (
        <LevelButtons title="Add a bot" disabled={busy} onPick={addBot} />
      )}
      <Refusal message={refusal} />
      <footer className="waiting">
        <p className="quiet">
          It starts when it is full{game.seats > 2 && ', or sooner with two or more'}.{' '}
          {game.isPrivate ? 'Private' : 'Public'} table, closes in{' '}
          <Countdown deadline={game.deadline} />
        </p>
        <div className="row">
          {canStart && (
            <button className="primary" disabled={busy || game.players.length < 2} onClick={start}>
              Start
            </button>
          )}
          {(game.me ?? isHost) && (
            <button disabled={busy} onClick={() => void leave()}>
              Leave
            </button>
          )}
        </div>
      </footer>
    </section>
  );
}
