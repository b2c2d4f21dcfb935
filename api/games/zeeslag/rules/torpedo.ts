import { type Direction, DIRECTIONS } from '../../../engine/direction.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { EMPTY, markAt } from '../../battleship/rules/chart.ts';
import { cellAt, columnOf, type Coordinate, rowOf } from '../../battleship/rules/coordinate.ts';
import { refuseAim } from '../../battleship/rules/firing.ts';
import { enemyOf, watersOf } from '../../battleship/rules/position.ts';
import { shipAt, strike } from '../../battleship/rules/waters.ts';
import { magazineOf, type Position, type ShotFired } from './position.ts';

export interface FireTorpedo {
  readonly type: 'fireTorpedo';
  readonly through: Coordinate;
  /** Null when a caller names the torpedo as the weapon of a plain shot. */
  readonly direction: Direction | null;
}

export type Torpedo = FireTorpedo & { readonly direction: Direction };

/** Every different run: along each row and column, both ways. */
export function torpedoes(size: number): Torpedo[] {
  return DIRECTIONS.flatMap((direction) =>
    Array.from({ length: size }, (_, line) => ({
      type: 'fireTorpedo',
      through: cellAt(line, line),
      direction,
    })),
  );
}

/** The row or column of `through`, from the edge where a torpedo starts. */
export function runOf(through: Coordinate, direction: Direction, size: number): Coordinate[] {
  const isAcross = direction === 'LEFT' || direction === 'RIGHT';
  const line = Array.from({ length: size }, (_, step) =>
    isAcross ? cellAt(rowOf(through), step) : cellAt(step, columnOf(through)),
  );
  return direction === 'LEFT' || direction === 'UP' ? line.reverse() : line;
}

export function fireTorpedo(
  position: Position,
  seat: Seat,
  { through: target, direction }: FireTorpedo,
): ShotFired | Refusal {
  if (direction === null) {
    return new Refusal('BAD_INPUT', 'A torpedo needs a direction; send it with fireTorpedo.');
  }
  const refusal = refuseAim(position, seat, target);
  if (refusal) return refusal;
  if (magazineOf(position, seat).torpedoes === 0) {
    return new Refusal('ILLEGAL_MOVE', 'You have no torpedo; fire a plain shot instead.');
  }
  const next = enemyOf(seat);
  const enemy = watersOf(position, next);
  const open = runOf(target, direction, position.setup.size).filter(
    (cell) => markAt(enemy.chart, cell) === EMPTY,
  );
  const stop = open.findIndex((cell) => shipAt(enemy.fleet, cell));
  const impact = strike(enemy, stop < 0 ? open : open.slice(0, stop + 1));
  return { type: 'ShotFired', seat, weapon: 'TORPEDO', target, direction, ...impact, next };
}
