import { Refusal } from '../../../engine/refusal.ts';
import { ended, type GameEnded } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { EMPTY, markAt } from './chart.ts';
import { boardSpan, type Coordinate, isOnBoard } from './coordinate.ts';
import { enemyOf, type Position, type ShotFired, watersOf } from './position.ts';
import { shipsAfloat, strike } from './waters.ts';

export interface Fire {
  readonly type: 'fire';
  readonly target: Coordinate;
}

/** One missile at one cell, after which the turn passes. */
export function fire(position: Position, seat: Seat, { target }: Fire): ShotFired | Refusal {
  const refusal = refuseAim(position, seat, target);
  if (refusal) return refusal;
  const enemy = watersOf(position, enemyOf(seat));
  if (markAt(enemy.chart, target) !== EMPTY) {
    return new Refusal('ALREADY_FIRED', `You have already fired at ${target}; pick another cell.`);
  }
  const { hits, misses, sunk } = strike(enemy, [target]);
  const next = enemyOf(seat);
  return { type: 'ShotFired', seat, weapon: 'MISSILE', target, hits, misses, sunk, next };
}

/** The shot, and the end of the game if it sank the last ship. */
export function withVictory<Shot extends ShotFired>(
  position: Position,
  shot: Shot | Refusal,
): (Shot | GameEnded)[] | Refusal {
  if (shot instanceof Refusal) return shot;
  const { seat, sunk } = shot;
  const wins = sunk.length > 0 && sunk.length === shipsAfloat(watersOf(position, enemyOf(seat)));
  return wins ? [shot, ended('PLAYED_OUT', seat)] : [shot];
}

/** What is wrong with any weapon being aimed here, now, by this player. */
export function refuseAim(position: Position, seat: Seat, target: Coordinate): Refusal | null {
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
  return null;
}
