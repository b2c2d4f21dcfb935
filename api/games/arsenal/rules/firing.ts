import type { Chance } from '../../../engine/chance.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { ended, type GameEnded } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { EMPTY, markAt } from '../../battleship/rules/chart.ts';
import { cellsAround, type Coordinate } from '../../battleship/rules/coordinate.ts';
import * as base from '../../battleship/rules/firing.ts';
import { enemyOf, watersOf } from '../../battleship/rules/position.ts';
import { shipsAfloat, strike } from '../../battleship/rules/waters.ts';
import { chooseGun, hasSecondChance } from './guns.ts';
import {
  conditionOf,
  damageOf,
  type Fact,
  type Position,
  type ShotFired,
  standingOf,
} from './position.ts';
import {
  damagePerCell,
  DAY_BONUS,
  designOf,
  MOST_NIGHT_BONUS,
  type Ordnance,
  type Theme,
} from './ships.ts';
import { withVerdict } from './turns.ts';

export interface Fire extends base.Fire {
  readonly ship?: number | null;
  readonly weapon?: Ordnance | null;
  readonly theme?: Theme | null;
}

export function fire(
  position: Position,
  seat: Seat,
  action: Fire,
  chance: Chance,
): (Fact | GameEnded)[] | Refusal {
  const { target } = action;
  const gun =
    base.refuseAim(position, seat, target) ??
    chooseGun(position, seat, action.ship ?? null, action.weapon ?? 'MISSILE');
  if (gun instanceof Refusal) return gun;
  const { ship, weapon, cost } = gun;
  const enemy = enemyOf(seat);
  const cells = cellsAround(target, designOf(ship).patterns[weapon], position.setup.size).filter(
    (cell) => markAt(watersOf(position, enemy).chart, cell) === EMPTY,
  );
  if (cells.length === 0) {
    const fault = `You have already fired at every cell that this shot at ${target} covers`;
    return new Refusal('ALREADY_FIRED', `${fault}; aim elsewhere.`);
  }

  const theme = action.theme ?? standingOf(position, seat).theme;
  const bonus =
    theme === 'DAY' ? DAY_BONUS : chance(`night:${position.shots}`).below(MOST_NIGHT_BONUS + 1);
  const perCell = damagePerCell(designOf(ship), bonus, shipsAfloat(watersOf(position, seat)));
  const impact = bombard(position, enemy, cells, perCell);
  const goesAgain = impact.hits.length === 0 && !hasSecondChance(position, seat);
  const fired = { seat, ship: ship.number, weapon, theme, target, cost };
  const shot: ShotFired = {
    type: 'ShotFired',
    ...fired,
    ...impact,
    next: goesAgain ? seat : enemy,
  };
  const wins = damageOf(shot) >= standingOf(position, enemy).points;
  return wins ? [shot, ended('PLAYED_OUT', seat)] : withVerdict(position, shot);
}

/** What becomes of the ships of `owner` on these cells. */
function bombard(position: Position, owner: Seat, cells: readonly Coordinate[], perCell: number) {
  const waters = watersOf(position, owner);
  const { hits, misses, sunk: riddled } = strike(waters, cells);
  const isDay = standingOf(position, owner).theme === 'DAY';
  const victims = waters.fleet.flatMap((ship) => {
    const { hitPoints, isShown } = conditionOf(position, owner, ship);
    const damage = ship.cells.filter((cell) => hits.includes(cell)).length * perCell;
    const sinks = riddled.includes(ship) || damage >= hitPoints;
    const lost = sinks ? hitPoints : damage;
    return damage > 0 ? [{ ship, lost, sinks, shows: isDay || isShown }] : [];
  });
  return {
    hits,
    misses,
    sunk: victims.filter(({ sinks }) => sinks).map(({ ship }) => ship),
    shown: victims.filter(({ shows }) => shows).map(({ ship }) => ship),
    losses: victims.map(({ ship, lost }) => ({ ship: ship.number, hitPoints: lost })),
  };
}
