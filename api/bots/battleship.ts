import { cellsWhere, EMPTY, HIT, markAt } from '../games/battleship/chart.ts';
import { cellAt, columnOf, type Coordinate, rowOf } from '../games/battleship/coordinate.ts';
import { berths, randomFleet } from '../games/battleship/fleet.ts';
import type { Action } from '../games/battleship/rules.ts';
import { type BoardView, legalTargets, type View } from '../games/battleship/view.ts';
import { pick } from '../games/chance.ts';
import type { BotLevel } from '../games/table/facts.ts';
import type { Bot } from './bot.ts';

/** The cells that a level holds to be the best; the dice choose among them. */
type Aim = (view: View, enemy: BoardView) => readonly Coordinate[];

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** Hunts on a checkerboard. After a hit it tries the neighbors, and follows a line of hits. */
const huntAndTarget: Aim = (view, { rows }) => {
  const beside: Coordinate[] = [];
  const inLine: Coordinate[] = [];
  for (const hit of cellsWhere(rows, (mark) => mark === HIT)) {
    for (const [down, right] of STEPS) {
      const ahead = cellAt(rowOf(hit) + down, columnOf(hit) + right);
      const behind = cellAt(rowOf(hit) - down, columnOf(hit) - right);
      if (markAt(rows, ahead) !== EMPTY) continue;
      (markAt(rows, behind) === HIT ? inLine : beside).push(ahead);
    }
  }
  const open = legalTargets(view);
  const checkered = open.filter((cell) => (rowOf(cell) + columnOf(cell)) % 2 === 0);
  return [inLine, beside, checkered].find((cells) => cells.length > 0) ?? open;
};

/** How much likelier a berth counts for each unexplained hit that it would explain. */
const HIT_WEIGHT = 50;

/** Fires where the ships still afloat have the most ways to lie. */
const byDensity: Aim = (view, { rows, ships }) => {
  const density = new Map(legalTargets(view).map((cell) => [cell, 0]));
  const hits = new Set(cellsWhere(rows, (mark) => mark === HIT));
  const afloat = view.shipClasses.filter(
    ({ name }) => !ships.some((ship) => ship.sunk && ship.name === name),
  );
  for (const berth of afloat.flatMap((shipClass) => berths(shipClass, view.size))) {
    if (!berth.every((cell) => density.has(cell) || hits.has(cell))) continue;
    const weight = HIT_WEIGHT ** berth.filter((cell) => hits.has(cell)).length;
    for (const cell of berth) {
      const sum = density.get(cell);
      if (sum !== undefined) density.set(cell, sum + weight);
    }
  }
  const most = Math.max(...density.values());
  return [...density.keys()].filter((cell) => density.get(cell) === most);
};

const aims: Record<BotLevel, Aim> = { EASY: legalTargets, MEDIUM: huntAndTarget, HARD: byDensity };

export const battleshipBot: Bot<View> = {
  act(view, level, dice): Action {
    if (view.phase === 'FIRING' && view.enemyBoard) {
      return { type: 'fire', target: pick(dice, aims[level](view, view.enemyBoard)) };
    }
    const ships = randomFleet(view.shipClasses, view.size, dice);
    return { type: 'placeShips', ships, random: false, ready: true };
  },
};
