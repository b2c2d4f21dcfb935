import { Refusal } from '../refusal.ts';
import type { Seat } from '../rules.ts';
import { ended, type GameEnded } from '../table/facts.ts';
import { EMPTY, markAt } from './chart.ts';
import { boardSpan, type Coordinate, isOnBoard } from './coordinate.ts';
import { enemyOf, type Position, type ShotFired, watersOf } from './position.ts';
import { shipsAfloat, strike } from './waters.ts';

export interface Fire {
  readonly type: 'fire';
  readonly target: Coordinate;
}

export function fire(
  position: Position,
  seat: Seat,
  { target }: Fire,
): (ShotFired | GameEnded)[] | Refusal {
  const refusal = refuseShot(position, seat, target);
  if (refusal) return refusal;
  const enemy = watersOf(position, enemyOf(seat));
  const { hits, misses, sunk } = strike(enemy, target);
  const next = enemyOf(seat);
  const shot: ShotFired = { type: 'ShotFired', seat, target, hits, misses, sunk, next };
  const wins = sunk.length > 0 && sunk.length === shipsAfloat(enemy);
  return wins ? [shot, ended('PLAYED_OUT', seat)] : [shot];
}

function refuseShot(position: Position, seat: Seat, target: Coordinate): Refusal | null {
  const { size } = position.setup;
  if (!isOnBoard(target, size)) {
    return new Refusal('BAD_INPUT', `${target} is off the board; aim within ${boardSpan(size)}.`);
  }
  if (position.phase === 'PLACING') {
    const advice = watersOf(position, seat).ready ? 'wait for your opponent' : 'place your ships';
    return new Refusal('WRONG_PHASE', `Firing starts when both fleets are ready; ${advice}.`);
  }
  if (position.turn !== seat) {
    return new Refusal('NOT_YOUR_TURN', 'It is not your turn; wait for your opponent to fire.');
  }
  if (markAt(watersOf(position, enemyOf(seat)).chart, target) !== EMPTY) {
    return new Refusal('ALREADY_FIRED', `You have already fired at ${target}; pick another cell.`);
  }
  return null;
}
