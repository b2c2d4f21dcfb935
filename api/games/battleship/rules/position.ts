import type { TableFact } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import type { Coordinate } from './coordinate.ts';
import type { Fleet, ShipClass } from './fleet.ts';
import { type Impact, openWaters, suffer, type Waters } from './waters.ts';

export type Phase = 'PLACING' | 'FIRING' | 'OVER';

export type Weapon = 'MISSILE' | 'ATOMIC' | 'TORPEDO';

/** What stays the same for a whole game. */
export interface Setup {
  readonly turnSeconds: number;
  readonly size: number;
  readonly classes: readonly ShipClass[];
}

/** Seat 1's, then seat 2's. */
export type Both<T> = readonly [T, T];

/** A variant's position is this one with more in it. */
export interface Position {
  readonly setup: Setup;
  readonly phase: Phase;
  /** Set while firing. */
  readonly turn: Seat | null;
  readonly waters: Both<Waters>;
}

export interface ShipsPlaced {
  readonly type: 'ShipsPlaced';
  readonly seat: Seat;
  readonly fleet: Fleet;
  readonly ready: boolean;
  /** Set on the placing that makes both players ready. */
  readonly firstToFire: Seat | null;
}

export interface ShotFired extends Impact {
  readonly type: 'ShotFired';
  readonly seat: Seat;
  readonly weapon: Weapon;
  readonly target: Coordinate;
  /** Whose turn follows. */
  readonly next: Seat;
}

export type Fact = ShipsPlaced | ShotFired;

export const SEATS: Both<Seat> = [1, 2];

export const enemyOf = (seat: Seat): Seat => 3 - seat;

export const both = <T>(each: (seat: Seat) => T): Both<T> => [each(1), each(2)];

export const ofSeat = <T>(pair: Both<T>, seat: Seat) => (seat === 1 ? pair[0] : pair[1]);

export function amended<T>(pair: Both<T>, seat: Seat, changes: Partial<T>): Both<T> {
  const next = { ...ofSeat(pair, seat), ...changes };
  return seat === 1 ? [next, pair[1]] : [pair[0], next];
}

export const watersOf = ({ waters }: Position, seat: Seat) => ofSeat(waters, seat);

export const openPosition = <S extends Setup>(setup: S) =>
  ({ setup, phase: 'PLACING', turn: null, waters: both(() => openWaters(setup.size)) }) as const;

/** After `seat` has done this to the other's waters. */
export function struck<P extends Position>(position: P, seat: Seat, impact: Impact): P {
  const chart = suffer(watersOf(position, enemyOf(seat)).chart, impact);
  return { ...position, waters: amended(position.waters, enemyOf(seat), { chart }) };
}

export function evolve<P extends Position>(position: P, fact: Fact | TableFact): P {
  switch (fact.type) {
    case 'ShipsPlaced': {
      const { seat, fleet, ready, firstToFire: turn } = fact;
      const layouts = watersOf(position, seat).layouts + 1;
      const waters = amended(position.waters, seat, { fleet, ready, layouts });
      return { ...position, phase: turn === null ? 'PLACING' : 'FIRING', turn, waters };
    }
    case 'ShotFired':
      return { ...struck(position, fact.seat, fact), turn: fact.next };
    case 'GameEnded':
      return { ...position, phase: 'OVER', turn: null };
    default:
      return position;
  }
}
