import { Refusal } from '../../../engine/refusal.ts';
import type { MoveContext } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { enemyOf, watersOf } from '../../battleship/rules/position.ts';
import { conditionOf, type Fact, type Position, standingOf } from './position.ts';

// What a player can do out of turn. Asking for what already holds adds no fact.

export interface SetFlag {
  readonly type: 'setFlag';
  readonly ship: number;
  readonly color: string | null;
}

export interface ResetGame {
  readonly type: 'resetGame';
}

export interface CancelReset {
  readonly type: 'cancelReset';
}

export function setFlag(position: Position, seat: Seat, action: SetFlag): Fact[] | Refusal {
  const { ship: number, color } = action;
  const { fleet, ready } = watersOf(position, seat);
  // A draft's ship could be moved after a flag had shown it.
  if (!ready) {
    return new Refusal(
      'WRONG_PHASE',
      'A flag needs a ship to fly from; get your fleet ready first.',
    );
  }
  const ship = fleet[number - 1];
  if (!ship) {
    const advice = `give a number from 1 to ${fleet.length}`;
    return new Refusal('ILLEGAL_MOVE', `You have no ship ${number}; ${advice}.`);
  }
  const isFlying = conditionOf(position, seat, ship).flag === color;
  return isFlying ? [] : [{ type: 'FlagSet', seat, ship: number, color }];
}

/** Takes back the player's own offer of level 2, or declines the other's. */
export function cancelLevelTwo({ level, standings }: Position, seat: Seat): Fact[] | Refusal {
  if (level > 1) return new Refusal('WRONG_PHASE', 'Level 2 has begun; play it out.');
  const isOffered = standings.some(({ wantsLevelTwo }) => wantsLevelTwo);
  return isOffered ? [{ type: 'LevelTwoCancelled', seat }] : [];
}

export function askForLevelTwo(
  position: Position,
  seat: Seat,
  context: MoveContext,
): Fact[] | Refusal {
  const { level, turn, secondChance } = position;
  if (level > 1) return new Refusal('WRONG_PHASE', 'Level 2 comes once in a game; play it out.');
  if (turn === null) {
    return new Refusal('WRONG_PHASE', 'Level 2 can be asked for once the firing has begun.');
  }
  if (position.standings.some(({ movesLeft }) => movesLeft === 0)) {
    return new Refusal(
      'WRONG_PHASE',
      'A player has no move left for level 2; play this round out.',
    );
  }
  if (standingOf(position, seat).wantsLevelTwo) return [];
  const other = enemyOf(seat);
  const asked: Fact = { type: 'LevelTwoAsked', seat };
  // A second chance does not outlast the boards that it was given on.
  const resumesWith = secondChance === null ? turn : enemyOf(turn);
  const started: Fact = { type: 'LevelStarted', level: 2, resumesWith };
  if (standingOf(position, other).wantsLevelTwo) return [asked, started];
  return context.houseSeats.includes(other) ? [asked, { ...asked, seat: other }, started] : [asked];
}
