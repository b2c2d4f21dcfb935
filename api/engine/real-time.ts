import type { Chance } from './chance.ts';
import type { PlayerJoined } from './table/facts.ts';
import type { Seat, Tagged } from './vocabulary.ts';

/** What viewers are sent of one tick. */
export interface Frame {
  readonly number: number;
}

export type Seated = Pick<PlayerJoined, 'seat' | 'botLevel'>;

/**
 * The part of a mode that moves by itself, as pure functions. Its world is never changed in place
 * and never stored: what must last leaves a tick as facts, and a `Recording` of its inputs gives the
 * world again. All viewers see the same frames.
 */
export interface RealTime<
  Settings = unknown,
  World = unknown,
  Action extends Tagged = Tagged,
  Fact extends Tagged = Tagged,
  View extends Tagged = Tagged,
> {
  /** Raised by any change after which the same inputs would play out differently. */
  readonly version: number;
  /** Every action there is, by the capital letter that stands for it in a recording. */
  readonly actions: Readonly<Partial<Record<string, Action>>>;
  letterOf(action: Action): string;

  tickMs(settings: Settings): number;
  /** About how much memory one world takes. The time of a tick grows with it. */
  bytesOf(settings: Settings): number;
  begin(settings: Settings, players: readonly Seated[], chance: Chance): World;
  join(world: World, player: Seated): World;
  leave(world: World, seat: Seat): World;
  /** With the tick in which the action takes effect; null if it is ignored. */
  act(world: World, seat: Seat, action: Action): { world: World; tick: number } | null;
  tick(world: World, chance: Chance): { world: World; facts: readonly Fact[] };
  /** What is kept of the running lives when the server stops before the round's end. */
  interrupt(world: World): readonly Fact[];

  /** What a house bot decides from; null while its seat has no life. */
  view(world: World, seat: Seat): View | null;
  /** What has changed since `before`; without one, the whole world. */
  frame(world: World, before: World | null): Frame;
}
