import type { Bot } from '../../engine/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import type { RealTime, Seated } from '../../engine/real-time.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';

/** A round between two ticks. */
export interface Progress {
  readonly number: number;
  readonly world: unknown;
  /** What each house bot did in the last tick. */
  readonly lastActions: ReadonlyMap<Seat, Tagged>;
}

export const progressFrom = (world: unknown): Progress => ({
  number: 0,
  world,
  lastActions: new Map(),
});

/** The house bots act on what the last tick left, as anyone else does, and then the world moves. */
export function playTick(
  { realTime, bot, chance }: { realTime: RealTime; bot: Bot; chance: Chance },
  players: readonly Seated[],
  before: Progress,
): { progress: Progress; facts: readonly Tagged[] } {
  const number = before.number + 1;
  const rng = chance(`bots:${number}`);
  const lastActions = new Map<Seat, Tagged>();
  let steered = before.world;
  for (const { seat, botLevel } of players) {
    const view = botLevel && realTime.view(before.world, seat);
    if (!view) continue;
    const action = bot.act(view, botLevel, rng, before.lastActions.get(seat));
    lastActions.set(seat, action);
    steered = realTime.act(steered, seat, action)?.world ?? steered;
  }
  const { world, facts } = realTime.tick(steered, chance);
  return { progress: { number, world, lastActions }, facts };
}
