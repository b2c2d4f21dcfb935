import { type Change, hasPart } from '../../engine/table/game.ts';
import { type Update, viewChange } from '../../engine/table/view.ts';

/** Kept only until everything that a commit has set off at once has run. */
let recent = new Map<Change, { readonly viewerId: string | null; readonly update: Update }[]>();

const forget = () => (recent = new Map());

/**
 * A player's answer and their subscription get one update between them. So do all spectators, which
 * also lets them share its serialized result.
 */
export function updateFor(change: Change, accountId: string | null): Update {
  const viewerId = hasPart(change.game, accountId) ? accountId : null;
  const made = recent.get(change);
  const same = made?.find((each) => each.viewerId === viewerId);
  if (same) return same.update;
  const update = viewChange(change, viewerId);
  if (recent.size === 0) process.nextTick(forget);
  if (made) made.push({ viewerId, update });
  else recent.set(change, [{ viewerId, update }]);
  return update;
}
