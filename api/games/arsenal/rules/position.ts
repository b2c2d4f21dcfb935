import type { TurnPassed } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import type { Fleet, Ship } from '../../battleship/rules/fleet.ts';
import * as base from '../../battleship/rules/position.ts';
import { both, type Both, ofSeat, watersOf } from '../../battleship/rules/position.ts';
import { isSunk } from '../../battleship/rules/waters.ts';
import type { Outfit } from './balance.ts';
import type { Settings } from './settings.ts';
import { designsFor, type Theme } from './ships.ts';

/** What is left of one ship. */
export interface Condition extends Outfit {
  /** Whether everyone sees it. */
  readonly isShown: boolean;
  readonly flag: string | null;
}

export interface Standing {
  /** In the order of the fleet. */
  readonly conditions: readonly Condition[];
  readonly startingPoints: number;
  readonly points: number;
  readonly movesLeft: number;
  readonly theme: Theme;
  /** How many turns in a row the player has let run out. */
  readonly timeouts: number;
  readonly wantsLevelTwo: boolean;
  /** The names of the ships of level 1, which level 2 has again. */
  readonly roster: readonly string[];
}

export interface Position extends base.Position {
  readonly setup: base.Setup & Settings;
  readonly standings: Both<Standing>;
  /** The seats in the order that they were taken. The first begins each round. */
  readonly arrivals: readonly Seat[];
  readonly level: number;
  /** Whose turn level 2 interrupted. */
  readonly resumesWith: Seat | null;
  /** The number of the ship whose shot hit nothing, while it may fire once more. */
  readonly secondChance: number | null;
  readonly shots: number;
}

export interface ShotFired extends base.ShotFired {
  /** The number of the ship that fired. */
  readonly ship: number;
  readonly theme: Theme;
  readonly cost: { readonly moves: number; readonly ammo: number };
  /** The hit points that each ship that it hit lost. */
  readonly losses: readonly { readonly ship: number; readonly hitPoints: number }[];
  /** The ships that it hit, and that everyone now sees. */
  readonly shown: Fleet;
}

export interface Passed extends TurnPassed {
  /** Whether it was a whole turn that ran out, which costs a move. */
  readonly isForfeit: boolean;
}

export interface FlagSet {
  readonly type: 'FlagSet';
  readonly seat: Seat;
  readonly ship: number;
  readonly color: string | null;
}

export interface LevelTwoAsked {
  readonly type: 'LevelTwoAsked';
  readonly seat: Seat;
}

/** The player took back their own offer, or declined the other's. */
export interface LevelTwoCancelled {
  readonly type: 'LevelTwoCancelled';
  readonly seat: Seat;
}

export interface LevelStarted {
  readonly type: 'LevelStarted';
  readonly level: number;
  readonly resumesWith: Seat;
}

export type Fact =
  | base.ShipsPlaced
  | ShotFired
  | Passed
  | FlagSet
  | LevelTwoAsked
  | LevelTwoCancelled
  | LevelStarted;

export const standingOf = ({ standings }: Position, seat: Seat) => ofSeat(standings, seat);

export const firstSeat = ({ arrivals }: Position) => arrivals[0] ?? base.SEATS[0];

export function conditionOf(position: Position, seat: Seat, { number }: Ship): Condition {
  const condition = standingOf(position, seat).conditions[number - 1];
  if (!condition) throw new RangeError(`Seat ${seat} has no ship ${number}.`);
  return condition;
}

/** The ships that are afloat and have ammo. */
export function armedShips(position: Position, seat: Seat): Fleet {
  const { fleet, chart } = watersOf(position, seat);
  return fleet.filter((ship) => !isSunk(chart, ship) && conditionOf(position, seat, ship).ammo > 0);
}

export const damageOf = ({ losses }: Pick<ShotFired, 'losses'>) =>
  losses.reduce((sum, { hitPoints }) => sum + hitPoints, 0);

export function setUp(settings: Settings): Position {
  const classes = designsFor(settings.unlocks);
  return {
    ...base.openPosition({ ...settings, classes }),
    standings: both(() => ({
      conditions: [],
      startingPoints: 0,
      points: 0,
      movesLeft: settings.balance.moves,
      theme: 'DAY',
      timeouts: 0,
      wantsLevelTwo: false,
      roster: [],
    })),
    arrivals: [],
    level: 1,
    resumesWith: null,
    secondChance: null,
    shots: 0,
  };
}
