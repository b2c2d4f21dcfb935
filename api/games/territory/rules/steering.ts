import { compass, type Direction } from '../../../engine/direction.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import type { Runner } from './arena.ts';
import type { Draft } from './draft.ts';

/** The directions that each seat has queued. Nobody else may see them, so the arena has none. */
export type Steering = ReadonlyMap<Seat, readonly Direction[]>;

/** Two, for a U-turn that is keyed within one tick. */
const MOST_QUEUED = 2;

/** The runner's queue with one more turn; null if that is no turn, or the queue is full. */
export function queued(steering: Steering, runner: Runner, direction: Direction) {
  const queue = steering.get(runner.seat) ?? [];
  const { left, right } = compass[queue.at(-1) ?? runner.direction];
  const isTurn = direction === left || direction === right;
  return isTurn && queue.length < MOST_QUEUED ? [...queue, direction] : null;
}

export function steer({ runners }: Draft, steering: Steering): void {
  for (const runner of runners) {
    runner.direction = steering.get(runner.seat)?.[0] ?? runner.direction;
  }
}

/** What is still queued after a tick, for the runners that lived through it. */
export function leftOver({ runners }: Draft, steering: Steering): Steering {
  const queues = new Map<Seat, readonly Direction[]>();
  for (const { seat } of runners) {
    const queue = steering.get(seat);
    if (queue && queue.length > 1) queues.set(seat, queue.slice(1));
  }
  return queues;
}
