import { ended, type GameEnded } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { duel } from '../../battleship/rules/duel.ts';
import { enemyOf, SEATS } from '../../battleship/rules/position.ts';
import { evolve } from './evolve.ts';
import {
  armedShips,
  type Fact,
  firstSeat,
  type Passed,
  type Position,
  standingOf,
} from './position.ts';

const TIMEOUTS_THAT_LOSE = 3;

const isSpent = (position: Position, seat: Seat) =>
  standingOf(position, seat).movesLeft === 0 || armedShips(position, seat).length === 0;

/** A fact that may hand the turn over, and what follows if a player is then spent. */
export function withVerdict(before: Position, fact: Fact): (Fact | GameEnded)[] {
  const position = evolve(before, fact);
  const { turn, secondChance } = position;
  if (turn === null || secondChance !== null) return [fact];
  if (turn === firstSeat(position)) return [fact, ...verdict(position)];
  if (!isSpent(position, turn)) return [fact];
  const passed: Passed = { type: 'TurnPassed', seat: turn, timedOut: false, isForfeit: false };
  return [fact, ...withVerdict(position, passed)];
}

/** When both have had as many turns. */
function verdict(position: Position): GameEnded[] {
  const spent = SEATS.filter((seat) => isSpent(position, seat));
  if (spent[0] === undefined) return [];
  const loser = spent.length === 1 ? spent[0] : smallerShare(position);
  const hasNoMoves = (seat: Seat) => standingOf(position, seat).movesLeft === 0;
  const reason = (loser === null ? spent : [loser]).some(hasNoMoves)
    ? 'OUT_OF_MOVES'
    : 'OUT_OF_AMMO';
  return [ended(reason, loser && enemyOf(loser))];
}

/** Who has kept less of their starting points. Multiplied out, so that equal shares are equal. */
function smallerShare({ standings: [one, two] }: Position): Seat | null {
  const lead = one.points * two.startingPoints - two.points * one.startingPoints;
  if (lead === 0) return null;
  return lead < 0 ? SEATS[0] : SEATS[1];
}

export function timeOut(position: Position): (Fact | GameEnded)[] {
  const { turn: seat, secondChance } = position;
  if (seat === null) return duel.timeOut(position);
  const isForfeit = secondChance === null;
  const passed: Passed = { type: 'TurnPassed', seat, timedOut: true, isForfeit };
  return isForfeit && standingOf(position, seat).timeouts + 1 === TIMEOUTS_THAT_LOSE
    ? [passed, ended('TIMED_OUT', enemyOf(seat))]
    : withVerdict(position, passed);
}
