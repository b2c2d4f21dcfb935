import { type Change, hasPart } from '../../engine/table/game.ts';
import { type Update, viewChange } from '../../engine/table/view.ts';

const spectated = new WeakMap<Change, Update>();

/** All spectators see a change alike, and one update for them all lets them share its result. */
export function updateFor(change: Change, accountId: string | null): Update {
  if (hasPart(change.game, accountId)) return viewChange(change, accountId);
  const update = spectated.get(change) ?? viewChange(change, null);
  spectated.set(change, update);
  return update;
}
