import type { TurnPassed } from '../../../engine/table/facts.ts';
import type { Seat, Viewpoint } from '../../../engine/vocabulary.ts';
import type { Offset } from '../../battleship/rules/coordinate.ts';
import { requiredShips, type Ship } from '../../battleship/rules/fleet.ts';
import { watersOf } from '../../battleship/rules/position.ts';
import * as base from '../../battleship/rules/view.ts';
import { shipsAfloat } from '../../battleship/rules/waters.ts';
import type { Balance } from './balance.ts';
import { gunsOf, hasSecondChance, weaponsOf } from './guns.ts';
import {
  conditionOf,
  damageOf,
  type Fact,
  firstSeat,
  type FlagSet,
  type LevelStarted,
  type LevelTwoAsked,
  type LevelTwoCancelled,
  type Position,
  standingOf,
} from './position.ts';
import { classesFor } from './purchase.ts';
import {
  damagePerCell,
  DAY_BONUS,
  designOf,
  MOST_NIGHT_BONUS,
  type Ordnance,
  type Theme,
} from './ships.ts';
import type { Unlock } from './unlocks.ts';

export interface ShipView extends base.ShipView {
  readonly hitPoints: number;
  /** Only its owner knows. */
  readonly ammo: number | null;
  readonly flag: string | null;
  readonly isShown: boolean;
}

export interface StandingView {
  readonly points: number;
  readonly startingPoints: number;
  readonly movesLeft: number;
  readonly theme: Theme;
  readonly weapons: readonly Ordnance[];
  readonly secondChance: boolean;
  readonly wantsLevelTwo: boolean;
}

export interface BoardView extends base.BoardView {
  readonly ships: readonly ShipView[];
  readonly arsenal: StandingView;
}

export interface GunView {
  readonly ship: number;
  readonly weapon: Ordnance;
  readonly moves: number;
  readonly pattern: readonly Offset[];
  readonly dayDamage: number;
  readonly leastNightDamage: number;
  readonly mostNightDamage: number;
}

export interface TableView {
  readonly balance: Balance;
  readonly unlocks: readonly Unlock[];
  readonly firstSeat: Seat;
  /** The viewer's. */
  readonly guns: readonly GunView[];
}

export interface View extends base.View<BoardView> {
  readonly level: number;
  readonly arsenal: TableView;
}

export interface ShotFiredView extends base.ShotFiredView {
  readonly theme: Theme;
  readonly damage: number;
}

function viewBoard(position: Position, seat: Seat, viewpoint: Viewpoint): BoardView {
  const { setup, phase, level } = position;
  const knowsAll = seat === viewpoint || setup.sandbox || phase === 'OVER';
  const condition = (ship: Ship) => conditionOf(position, seat, ship);
  const board = base.viewBoard(position, seat, knowsAll || ((ship) => condition(ship).isShown));
  const { points, startingPoints, movesLeft, theme, wantsLevelTwo } = standingOf(position, seat);
  // The points and the number of ships would tell what was bought, while the other can still answer.
  const hidesPurchase = !knowsAll && phase === 'PLACING' && level === 1;
  const mostAfloat = hidesPurchase ? requiredShips(setup.classes).length : Infinity;
  return {
    ...board,
    shipsAfloat: Math.min(board.shipsAfloat, mostAfloat),
    ships: board.ships.map((ship) => {
      const { hitPoints, ammo, flag, isShown } = condition(ship);
      return { ...ship, hitPoints, ammo: knowsAll ? ammo : null, flag, isShown };
    }),
    arsenal: {
      points: hidesPurchase ? 0 : points,
      startingPoints: hidesPurchase ? 0 : startingPoints,
      movesLeft,
      theme,
      weapons: weaponsOf(position, seat),
      secondChance: hasSecondChance(position, seat),
      wantsLevelTwo,
    },
  };
}

function viewGuns(position: Position, seat: Seat): GunView[] {
  const afloat = shipsAfloat(watersOf(position, seat));
  return gunsOf(position, seat).map(({ ship, weapon, cost }) => {
    const design = designOf(ship);
    return {
      ship: ship.number,
      weapon,
      moves: cost.moves,
      pattern: design.patterns[weapon],
      dayDamage: damagePerCell(design, DAY_BONUS, afloat),
      leastNightDamage: damagePerCell(design, 0, afloat),
      mostNightDamage: damagePerCell(design, MOST_NIGHT_BONUS, afloat),
    };
  });
}

export function view(position: Position, viewpoint: Viewpoint): View {
  const { balance, unlocks, classes } = position.setup;
  const canFire = viewpoint !== null && position.phase === 'FIRING';
  return {
    ...base.view(position, viewpoint, (seat) => viewBoard(position, seat, viewpoint)),
    shipClasses: viewpoint === null ? classes : classesFor(position, viewpoint),
    level: position.level,
    arsenal: {
      balance,
      unlocks,
      firstSeat: firstSeat(position),
      guns: canFire ? viewGuns(position, viewpoint) : [],
    },
  };
}

export type LevelStartedView = Pick<LevelStarted, 'type' | 'level'>;

type FactView =
  | base.ShipsPlacedView
  | ShotFiredView
  | TurnPassed
  | FlagSet
  | LevelTwoAsked
  | LevelTwoCancelled
  | LevelStartedView;

export function viewFact(fact: Fact): FactView {
  switch (fact.type) {
    case 'ShipsPlaced':
      return base.viewPlacing(fact);
    case 'ShotFired': {
      const shot = base.viewShot(fact, fact.shown);
      const sunk = shot.sunk.map((ship) => ({ ...ship, hitPoints: 0 }));
      return { ...shot, sunk, theme: fact.theme, damage: damageOf(fact) };
    }
    case 'TurnPassed':
      return { type: fact.type, seat: fact.seat, timedOut: fact.timedOut };
    case 'FlagSet':
      return { type: fact.type, seat: fact.seat, ship: fact.ship, color: fact.color };
    case 'LevelTwoAsked':
    case 'LevelTwoCancelled':
      return { type: fact.type, seat: fact.seat };
    case 'LevelStarted':
      return { type: fact.type, level: fact.level };
  }
}
