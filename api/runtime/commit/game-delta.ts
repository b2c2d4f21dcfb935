import type { GameDelta, Revision } from '../../../db/cluster.ts';
import type { Commit } from '../../../db/store.ts';
import { evolve } from '../../engine/table/evolve.ts';
import type { GameEvent } from '../../engine/table/facts.ts';
import type { Game } from '../../engine/table/game.ts';

export const revisionOf = ({ config, version, clock }: Game): Revision => ({
  id: config.id,
  version,
  deadline: clock?.deadline ?? null,
});

/** The events of one action have one time. */
function byAction(events: readonly GameEvent[]): GameEvent[][] {
  const actions: GameEvent[][] = [];
  for (const event of events) {
    const last = actions.at(-1);
    if (last?.[0]?.at === event.at) last.push(event);
    else actions.push([event]);
  }
  return actions;
}

/** The commits that lead from a game to the delta: none if it is old, null if some are missing. */
export function commitsUpTo(
  known: Game,
  { version, deadline, events }: GameDelta,
): Commit[] | null {
  if (version < known.version) return [];
  const unknown = events.filter((event) => event.version > known.version);
  if (known.version + unknown.length !== version) return null;
  const commits: Commit[] = [];
  let before = known;
  for (const action of byAction(unknown)) {
    const game = action.reduce(evolve, before);
    commits.push({ before, game, events: action, request: null });
    before = game;
  }
  // A clock is renewed without an event, so only the delta has the deadline that now holds.
  const { clock } = before;
  if (!clock || deadline === null || deadline === clock.deadline) return commits;
  const last = commits.pop() ?? { before, events: [], request: null };
  return [...commits, { ...last, game: { ...before, clock: { ...clock, deadline } } }];
}
