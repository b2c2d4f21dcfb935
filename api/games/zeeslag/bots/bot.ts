import { best, type Bot } from '../../../engine/bot.ts';
import { pick, type Rng } from '../../../engine/chance.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import { bestTargets } from '../../battleship/bots/aim.ts';
import { knownFleet, layouts } from '../../battleship/bots/bot.ts';
import { placeOf } from '../../battleship/bots/candidates.ts';
import { followUps, huntAndTarget } from '../../battleship/bots/hunt.ts';
import { oddsOf, whereaboutsOf } from '../../battleship/bots/whereabouts.ts';
import { type Chart, EMPTY, markAt, marked, MISS } from '../../battleship/rules/chart.ts';
import { cellsAround, type Coordinate } from '../../battleship/rules/coordinate.ts';
import { legalTargets } from '../../battleship/rules/view.ts';
import { MINE_REACH, MINESWEEPER, randomMines } from '../rules/mines.ts';
import type { MineReport } from '../rules/position.ts';
import type { Action } from '../rules/rules.ts';
import { runOf, type Torpedo, torpedoes } from '../rules/torpedo.ts';
import type { BoardView, View } from '../rules/view.ts';

/** The actions that a level holds to be the best; the rng chooses among them. */
type Tactic = (view: View, mine: BoardView, enemy: BoardView) => readonly Action[];

const shotAt = (target: Coordinate): Action => ({ type: 'fire', target });

const openCellsOn = ({ through, direction }: Torpedo, rows: Chart) =>
  runOf(through, direction, rows.length).filter((cell) => markAt(rows, cell) === EMPTY);

/** Marks as missed the cells where a mine looked and found no ship. */
function swept(rows: Chart, reports: readonly MineReport[]): Chart {
  const water = reports.flatMap(({ target, effect, damaged }) => {
    const reach = effect === 'DEFUSED' ? [] : cellsAround(target, MINE_REACH, rows.length);
    return damaged === null ? reach : reach.slice(0, reach.indexOf(damaged));
  });
  return marked(
    rows,
    water.filter((cell) => markAt(rows, cell) === EMPTY),
    MISS,
  );
}

/** The minesweeper touches the 3×3 of every mine that was defused, and of no other. */
function sweeperFits(reports: readonly MineReport[], size: number) {
  const zones = reports.map(({ target, effect }) => ({
    reach: new Set(cellsAround(target, MINE_REACH, size).map((cell) => placeOf(cell, size))),
    isDefused: effect === 'DEFUSED',
  }));
  return (places: readonly number[]) =>
    zones.every(({ reach, isDefused }) => places.some((place) => reach.has(place)) === isDefused);
}

/** A shot that hits keeps the turn and a torpedo does not, so a good chance is taken by a shot. */
const WORTH_A_SHOT = 0.4;

const byOdds: Tactic = (view, { mineReports, torpedoes: stock }, enemy) => {
  const { size } = view;
  const allows = sweeperFits(mineReports, size);
  const fleet = knownFleet(view, enemy).map((ship) =>
    ship.name === MINESWEEPER ? { ...ship, allows } : ship,
  );
  const rows = swept(enemy.rows, mineReports);
  const ships = whereaboutsOf(rows, fleet);
  const shots = bestTargets(rows, ships).map(shotAt);
  if (stock === 0) return shots;
  const odds = oddsOf(ships, size);
  const chanceAt = (cell: Coordinate) => odds[placeOf(cell, size)] ?? 0;
  if (legalTargets(view).some((cell) => chanceAt(cell) >= WORTH_A_SHOT)) return shots;
  return best(torpedoes(size), (torpedo) =>
    openCellsOn(torpedo, enemy.rows).reduce((sum, cell) => sum + chanceAt(cell), 0),
  );
};

const tactics: Record<BotLevel, Tactic> = {
  EASY: (view, mine) => [
    ...legalTargets(view).map(shotAt),
    ...(mine.torpedoes > 0 ? torpedoes(view.size) : []),
  ],
  MEDIUM: (view, mine, { rows }) =>
    mine.torpedoes > 0 && followUps(rows).length === 0
      ? best(torpedoes(view.size), (torpedo) => openCellsOn(torpedo, rows).length)
      : huntAndTarget(rows).map(shotAt),
  HARD: byOdds,
};

/** Mines that keep off the edge and out of each other's reach look at the most cells. */
function spreadMines(count: number, size: number, rng: Rng): Coordinate[] {
  const seen = (mines: readonly Coordinate[]) =>
    new Set(mines.flatMap((mine) => cellsAround(mine, MINE_REACH, size))).size;
  const tries = Array.from({ length: 12 }, () => randomMines(count, size, rng));
  return pick(rng, best(tries, seen));
}

export const zeeslagBot: Bot<View> = {
  act(view, level, rng): Action {
    const { phase, myBoard, enemyBoard, minesPerPlayer, size } = view;
    if (phase === 'FIRING' && myBoard && enemyBoard) {
      return pick(rng, tactics[level](view, myBoard, enemyBoard));
    }
    const ships = layouts[level](view.shipClasses, size, rng);
    const mines = (level === 'HARD' ? spreadMines : randomMines)(minesPerPlayer, size, rng);
    return { type: 'placeShips', ships, mines, random: false, ready: true };
  },
};
