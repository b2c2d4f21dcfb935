import { type Direction, DIRECTIONS } from '../../../engine/direction.ts';
import type { RealTime, Seated } from '../../../engine/real-time.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { type Arena, emptyArena, ranked, type Runner, runnerOf } from './arena.ts';
import { Draft } from './draft.ts';
import { frameOf } from './frame.ts';
import { counted, type Fact } from './position.ts';
import { type Settings, termsOf, tickMs } from './settings.ts';
import { spawn } from './spawning.ts';
import { queued, type Steering } from './steering.ts';
import { tick } from './tick.ts';

export interface World {
  readonly arena: Arena;
  readonly steering: Steering;
}

export interface Steer {
  readonly type: 'steer';
  readonly direction: Direction;
}

/** All of the arena shows in its frames, so a house bot may see it whole. */
export interface Sight {
  readonly type: 'Sight';
  readonly arena: Arena;
  readonly me: Runner;
}

/** Someone who comes back still waits for their next life, so leaving is no way around the wait. */
function join(arena: Arena, { seat, botLevel }: Seated): Arena {
  const due = arena.waiting.find((waiter) => waiter.seat === seat)?.due ?? 0;
  const others = arena.waiting.filter((waiter) => waiter.seat !== seat);
  const house = botLevel ? [...arena.house, seat] : arena.house;
  return { ...arena, house, waiting: [...others, { seat, due, hasLeft: false }] };
}

function leave(arena: Arena, seat: Seat): Arena {
  const draft = new Draft(arena, arena.tick);
  const runner = draft.runners.find((each) => each.seat === seat);
  if (runner) draft.remove(runner);
  draft.waiting = draft.waiting.map((each) =>
    each.seat === seat ? { ...each, hasLeft: true } : each,
  );
  return draft.finish();
}

const letterOf = ({ direction }: Steer) => direction.charAt(0);

const STEERS = DIRECTIONS.map((direction): Steer => ({ type: 'steer', direction }));

export const realTime: RealTime<Settings, World, Steer, Fact, Sight> = {
  version: 1,
  actions: Object.fromEntries(STEERS.map((steer) => [letterOf(steer), steer])),
  letterOf,

  tickMs,
  // Two grids, and the runners with their trails.
  bytesOf: ({ size }) => 2 * size * size + 20_000,

  begin(settings, players, chance) {
    const draft = new Draft(players.reduce(join, emptyArena(termsOf(settings))), 0);
    spawn(draft, chance);
    return { arena: draft.finish(), steering: new Map() };
  },

  join: ({ arena, steering }, player) => ({ arena: join(arena, player), steering }),
  leave: ({ arena, steering }, seat) => ({ arena: leave(arena, seat), steering }),

  act({ arena, steering }, seat, { direction }) {
    const runner = runnerOf(arena, seat);
    const queue = runner && queued(steering, runner, direction);
    if (!queue) return null;
    const world = { arena, steering: new Map(steering).set(seat, queue) };
    return { world, tick: arena.tick + queue.length };
  },

  tick(world, chance) {
    const { arena, steering, eliminations } = tick(world.arena, world.steering, chance);
    return { world: { arena, steering }, facts: eliminations };
  },

  interrupt: ({ arena }) => [counted(arena, ranked(arena))],

  view({ arena }, seat) {
    const me = runnerOf(arena, seat);
    return me ? { type: 'Sight', arena, me } : null;
  },

  frame: ({ arena }, before) => frameOf(arena, before?.arena ?? null),
};
