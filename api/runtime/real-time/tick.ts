// The steps of a round, each of which is recorded. They need no server, so `wardroom arena` takes them too.
import type { Bot } from '../../engine/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import type { RealTime, Seated } from '../../engine/real-time.ts';
import { Recorder } from '../../engine/recording.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';

/** A round between two ticks. */
export interface Progress {
  readonly number: number;
  readonly world: unknown;
  /** Its `recording` plays the round again, up to the last tick. */
  readonly recorder: Recorder;
  /** What each house bot did in the last tick. */
  readonly lastActions: ReadonlyMap<Seat, Tagged>;
}

export const beginRound = (
  { realTime, chance }: { realTime: RealTime; chance: Chance },
  settings: unknown,
  players: readonly Seated[],
): Progress => ({
  number: 0,
  world: realTime.begin(settings, players, chance),
  recorder: Recorder.begin(realTime, players),
  lastActions: new Map(),
});

export const afterJoin = (realTime: RealTime, before: Progress, player: Seated): Progress => ({
  ...before,
  world: realTime.join(before.world, player),
  recorder: before.recorder.join(player),
});

export const afterLeave = (realTime: RealTime, before: Progress, seat: Seat): Progress => ({
  ...before,
  world: realTime.leave(before.world, seat),
  recorder: before.recorder.leave(seat),
});

/** With the tick in which the action takes effect; null if it is ignored. */
export function afterAction(realTime: RealTime, before: Progress, seat: Seat, action: Tagged) {
  const acted = realTime.act(before.world, seat, action);
  if (!acted) return { progress: before, tick: null };
  const progress = { ...before, world: acted.world, recorder: before.recorder.act(seat, action) };
  return { progress, tick: acted.tick };
}

/** The house bots act on what the last tick left, as anyone else does, and then the world moves. */
export function playTick(
  { realTime, bot, chance }: { realTime: RealTime; bot: Bot; chance: Chance },
  players: readonly Seated[],
  before: Progress,
): { progress: Progress; facts: readonly Tagged[] } {
  const number = before.number + 1;
  const rng = chance(`bots:${number}`);
  const lastActions = new Map<Seat, Tagged>();
  let steered = before;
  for (const { seat, botLevel } of players) {
    const view = botLevel && realTime.view(before.world, seat);
    if (!view) continue;
    const action = bot.act(view, botLevel, rng, before.lastActions.get(seat));
    lastActions.set(seat, action);
    steered = afterAction(realTime, steered, seat, action).progress;
  }
  const { world, facts } = realTime.tick(steered.world, chance);
  return { progress: { number, world, recorder: steered.recorder.tick(), lastActions }, facts };
}
