import type { Seat } from '../rules.ts';
import type { TableFact } from '../table/facts.ts';
import type { Coordinate } from './coordinate.ts';
import type { Fleet, ShipClass } from './fleet.ts';
import { type Impact, suffer, type Waters } from './waters.ts';

export type Phase = 'PLACING' | 'FIRING' | 'OVER';

export interface Settings {
  readonly turnSeconds: number;
}

/** What stays the same for a whole game. */
export interface Setup extends Settings {
  readonly size: number;
  readonly classes: readonly ShipClass[];
}

export interface Position {
  readonly setup: Setup;
  readonly phase: Phase;
  /** Set while firing. */
  readonly turn: Seat | null;
  /** Seat 1's, then seat 2's. */
  readonly waters: readonly [Waters, Waters];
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
  readonly target: Coordinate;
  /** Whose turn follows. */
  readonly next: Seat;
}

export type Fact = ShipsPlaced | ShotFired;

export const SEATS: readonly Seat[] = [1, 2];

export const enemyOf = (seat: Seat): Seat => 3 - seat;

export const watersOf = ({ waters }: Position, seat: Seat) => (seat === 1 ? waters[0] : waters[1]);

const replaced = ({ waters }: Position, seat: Seat, next: Waters): Position['waters'] =>
  seat === 1 ? [next, waters[1]] : [waters[0], next];

export function evolve(position: Position, fact: Fact | TableFact): Position {
  switch (fact.type) {
    case 'ShipsPlaced': {
      const { seat, fleet, ready, firstToFire: turn } = fact;
      const { chart, layouts } = watersOf(position, seat);
      const waters = replaced(position, seat, { fleet, ready, layouts: layouts + 1, chart });
      return { ...position, phase: turn === null ? 'PLACING' : 'FIRING', turn, waters };
    }
    case 'ShotFired': {
      const enemy = enemyOf(fact.seat);
      const waters = replaced(position, enemy, suffer(watersOf(position, enemy), fact));
      return { ...position, turn: fact.next, waters };
    }
    case 'GameEnded':
      return { ...position, phase: 'OVER', turn: null };
    default:
      return position;
  }
}
