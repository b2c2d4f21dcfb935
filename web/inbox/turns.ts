import { withGameFields } from '../modes/game-fields.ts';
import { StateBrief } from '../play/game.ts';
import { promptOf } from '../play/prompt.ts';
import { connection, graphql } from '../server/index.ts';
import { Observable } from '../state.ts';

// `myTurns` does not say when a turn is over, as when it is played on another device.
const TurnChanged = graphql(
  `
    subscription TurnChanged($gameId: ID!) {
      gameUpdated(gameId: $gameId) {
        game {
          mode
          status
          me {
            seat
            hasLeft
          }
          playerTurn {
            seat
          }
          state {
            ...StateBrief
          }
        }
      }
    }
  `,
  [StateBrief],
);

/** Those of the followed games that wait for the viewer, the longest-waiting first. */
export const dueIds = new Observable<readonly string[]>([]);

const followed = new Map<string, { unsubscribe(): void }>();

function setDue(gameId: string, isDue: boolean): void {
  const ids = dueIds.get();
  if (isDue === ids.includes(gameId)) return;
  dueIds.set(isDue ? [...ids, gameId] : ids.filter((id) => id !== gameId));
}

function forget(gameId: string): void {
  followed.get(gameId)?.unsubscribe();
  followed.delete(gameId);
  setDue(gameId, false);
}

/** Follows these games and no others. One whose subscription failed is tried again by the next call. */
export function followTurns(gameIds: readonly string[]): void {
  for (const id of followed.keys()) if (!gameIds.includes(id)) forget(id);
  for (const gameId of gameIds.filter((id) => !followed.has(id))) {
    const updates = connection.get().client.subscription(withGameFields(TurnChanged), { gameId });
    const subscription = updates.subscribe(({ data }) => {
      if (data) setDue(gameId, promptOf(data.gameUpdated.game) !== null);
      else forget(gameId);
    });
    followed.set(gameId, subscription);
  }
}

connection.listen(() => {
  followTurns([]);
});
