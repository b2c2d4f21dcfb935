import { useLocation } from 'wouter';
import { NameField } from '../../account/guest.tsx';
import { Countdown } from '../../hud/index.ts';
import { refreshInbox } from '../../inbox/inbox.ts';
import { type Level, LevelButtons } from '../../modes/level-buttons.tsx';
import { modeOf, pathOf } from '../../modes/registry.ts';
import { account, graphql, inputFor } from '../../server/index.ts';
import { useObservable } from '../../state.ts';
import { Names, Refusal } from '../../ui/index.ts';
import type { Game } from '../game.ts';
import { LeaveGame, useSeating } from '../seating.ts';
import { Invitation } from './invitation.tsx';
import { Seats } from './seats.tsx';
import { Summary } from './summary.tsx';
import { useTableAccounts } from './use-table-accounts.ts';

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

function headline({ rematchOf, me, seats }: Game, isInvited: boolean): string {
  if (rematchOf !== null) return 'A rematch';
  if (isInvited) return 'You are invited to a game';
  if (!me) return 'An open table';
  return seats > 2 ? 'Waiting for players' : 'Waiting for an opponent';
}

export function WaitingRoom({ game }: { game: Game }) {
  const [, navigate] = useLocation();
  const { send, sit, sitAnywhere, busy, refusal } = useSeating(game);
  const myId = useObservable(account)?.id;
  const accounts = useTableAccounts(game);
  const { invited, declined } = accounts;
  const isHost = myId === game.host.id;
  const isInvited = invited.some(({ id }) => id === myId);
  const hasFreeSeat = game.players.length + invited.length < game.seats;
  const isRematch = game.rematchOf !== null;
  const { seats, botLevels, minPlayers = 2 } = modeOf(game);
  const seatsDiffer = seats !== undefined;
  const canSit = game.openSeats.length > 0;
  const canAddBots = isHost && !isRematch && hasFreeSeat;
  const startsSooner = game.seats > minPlayers;
  const hasEnough = game.players.length >= minPlayers;

  const addBot = (level: Level, seat: number | null = null) =>
    void send(AddHouseBot, inputFor(game, { level, seat }));
  const start = () => void send(StartGame, inputFor(game));
  async function leave() {
    // If the game has started meanwhile, this is refused and does not resign it.
    const input = inputFor(game, { expectedVersion: game.version });
    if (!(await send(LeaveGame, input))) return;
    refreshInbox();
    const back = game.rematchOf === null ? pathOf(game.mode) : `/games/${game.rematchOf}`;
    navigate(back, { replace: true });
  }

  return (
    <section className="card narrow">
      <h1>{headline(game, isInvited)}</h1>
      <Summary game={game} />
      {game.code !== null && !isRematch && hasFreeSeat && <Invitation code={game.code} />}
      {canSit && <NameField onEnter={seatsDiffer ? undefined : sitAnywhere} />}
      {canAddBots && seatsDiffer && <p className="quiet">Add a bot by picking its level.</p>}
      <Seats
        game={game}
        accounts={accounts}
        disabled={busy}
        onSit={canSit ? sit : undefined}
        onBot={canAddBots ? addBot : undefined}
      />
      {invited.length > 0 && !isInvited && (
        <p className="quiet">
          Waiting for <Names of={invited} /> to answer.
        </p>
      )}
      {declined.length > 0 && (
        <p className="quiet">
          <Names of={declined} /> declined.
        </p>
      )}
      {canSit && !seatsDiffer && (
        <button className="primary" disabled={busy} onClick={sitAnywhere}>
          Take a seat
        </button>
      )}
      {canAddBots && !seatsDiffer && (
        <LevelButtons title="Add a bot" offered={botLevels} disabled={busy} onPick={addBot} />
      )}
      <Refusal message={refusal} />
      <footer className="waiting">
        <p className="quiet">
          It starts when it is full{startsSooner && `, or sooner with ${minPlayers} or more`}.{' '}
          {game.isPrivate ? 'Private' : 'Public'} table, closes in{' '}
          <Countdown deadline={game.deadline} />
        </p>
        <div className="row">
          {isHost && startsSooner && (
            <button className="primary" disabled={busy || !hasEnough} onClick={start}>
              Start
            </button>
          )}
          {(game.me ?? isHost) && (
            <button disabled={busy} onClick={() => void leave()}>
              {isHost && invited.length > 0 ? 'Withdraw' : 'Leave'}
            </button>
          )}
        </div>
      </footer>
    </section>
  );
}
