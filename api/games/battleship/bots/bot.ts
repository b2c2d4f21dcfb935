import { best, type Bot } from '../../../engine/bot.ts';
import { pick } from '../../../engine/chance.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import type { Coordinate } from '../rules/coordinate.ts';
import { randomFleet } from '../rules/fleet.ts';
import type { Action } from '../rules/rules.ts';
import { type BoardView, legalTargets, type View } from '../rules/view.ts';
import { worthOfShots } from './aim.ts';
import { placeOf } from './candidates.ts';
import { hiddenFleet } from './hiding.ts';
import { huntAndTarget } from './hunt.ts';

/** The cells that a level holds to be the best; the rng chooses among them. */
type Aim = (view: View, enemy: BoardView) => readonly Coordinate[];

export const stillAfloat = ({ shipClasses }: View, { ships }: BoardView) =>
  shipClasses
    .filter(({ name }) => !ships.some((ship) => ship.sunk && ship.name === name))
    .map(({ name, shape }) => ({ name, shape, count: 1 }));

export const layouts: Record<BotLevel, typeof randomFleet> = {
  EASY: randomFleet,
  MEDIUM: randomFleet,
  HARD: hiddenFleet,
};

const aims: Record<BotLevel, Aim> = {
  EASY: legalTargets,
  MEDIUM: (_, { rows }) => huntAndTarget(rows),
  HARD(view, enemy) {
    const worth = worthOfShots(enemy.rows, stillAfloat(view, enemy));
    return best(legalTargets(view), (cell) => worth[placeOf(cell, view.size)] ?? 0);
  },
};

export const battleshipBot: Bot<View> = {
  act(view, level, rng): Action {
    if (view.phase === 'FIRING' && view.enemyBoard) {
      return { type: 'fire', target: pick(rng, aims[level](view, view.enemyBoard)) };
    }
    const ships = layouts[level](view.shipClasses, view.size, rng);
    return { type: 'placeShips', ships, random: false, ready: true };
  },
};
