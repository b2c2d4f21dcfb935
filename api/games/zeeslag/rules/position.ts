import type { Direction } from '../../../engine/direction.ts';
import type { TableFact } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import type { Coordinate } from '../../battleship/rules/coordinate.ts';
import * as base from '../../battleship/rules/position.ts';
import { amended, type Both, enemyOf, ofSeat } from '../../battleship/rules/position.ts';
import type { Impact } from '../../battleship/rules/waters.ts';

export interface Settings {
  readonly turnSeconds: number;
  readonly mines: number;
  readonly startingTorpedoes: number;
  readonly torpedoesPerLoss: number;
}

export type MineEffect = 'NOTHING' | 'DEFUSED' | 'EXPLODED';

export interface MineReport {
  readonly target: Coordinate;
  readonly effect: MineEffect;
  readonly damaged: Coordinate | null;
}

/** What a player has besides ships. */
export interface Magazine {
  /** In the other's waters, in the order that they were given. */
  readonly mines: readonly Coordinate[];
  /** On the first so many of `mines`, which everyone has seen. */
  readonly mineReports: readonly MineReport[];
  readonly torpedoes: number;
}

export interface Position extends base.Position {
  readonly setup: base.Setup & Settings;
  readonly magazines: Both<Magazine>;
}

export interface ShipsPlaced extends base.ShipsPlaced {
  readonly mines: readonly Coordinate[];
}

export interface ShotFired extends base.ShotFired {
  /** A torpedo's. */
  readonly direction?: Direction;
}

export interface MineResolved extends Impact {
  readonly type: 'MineResolved';
  /** Who laid it. */
  readonly seat: Seat;
  readonly target: Coordinate;
  readonly effect: MineEffect;
}

export type Fact = ShipsPlaced | ShotFired | MineResolved;

export const magazineOf = ({ magazines }: Position, seat: Seat) => ofSeat(magazines, seat);

const stocked = (position: Position, seat: Seat, changes: Partial<Magazine>): Position => ({
  ...position,
  magazines: amended(position.magazines, seat, changes),
});

const addTorpedoes = (position: Position, seat: Seat, count: number) =>
  count === 0
    ? position
    : stocked(position, seat, { torpedoes: magazineOf(position, seat).torpedoes + count });

const makeUpForLosses = (position: Position, { seat, sunk }: ShotFired | MineResolved) =>
  addTorpedoes(position, enemyOf(seat), sunk.length * position.setup.torpedoesPerLoss);

export function evolve(position: Position, fact: Fact | TableFact): Position {
  switch (fact.type) {
    case 'ShipsPlaced':
      return stocked(base.evolve(position, fact), fact.seat, { mines: fact.mines });
    case 'MineResolved': {
      const { seat, target, effect, hits } = fact;
      const report = { target, effect, damaged: hits[0] ?? null };
      const mineReports = [...magazineOf(position, seat).mineReports, report];
      return makeUpForLosses(
        stocked(base.struck(position, seat, fact), seat, { mineReports }),
        fact,
      );
    }
    case 'ShotFired': {
      const spent = fact.weapon === 'TORPEDO' ? 1 : 0;
      return makeUpForLosses(addTorpedoes(base.evolve(position, fact), fact.seat, -spent), fact);
    }
    default:
      return base.evolve(position, fact);
  }
}
