import type { Bot } from '../../../engine/bot.ts';
import { pick } from '../../../engine/chance.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import type { Coordinate } from '../rules/coordinate.ts';
import { randomFleet } from '../rules/fleet.ts';
import type { Action } from '../rules/rules.ts';
import { type BoardView, legalTargets, type View } from '../rules/view.ts';
import { bestTargets } from './aim.ts';
import { hiddenFleet } from './hiding.ts';
import { huntAndTarget } from './hunt.ts';
import { whereaboutsOf } from './whereabouts.ts';

/** The cells that a level holds to be the best; the rng chooses among them. */
type Aim = (view: View, enemy: BoardView) => readonly Coordinate[];

/** One ship of each class, with its cells if it is sunk. */
export const knownFleet = ({ shipClasses }: View, { ships }: BoardView) =>
  shipClasses.map(({ name, shape }) => ({
    name,
    shape,
    cells: ships.find((ship) => ship.sunk && ship.name === name)?.cells,
  }));

export const layouts: Record<BotLevel, typeof randomFleet> = {
  EASY: randomFleet,
  MEDIUM: randomFleet,
  HARD: hiddenFleet,
};

const aims: Record<BotLevel, Aim> = {
  EASY: legalTargets,
  MEDIUM: (_, { rows }) => huntAndTarget(rows),
  HARD: (view, enemy) =>
    bestTargets(enemy.rows, whereaboutsOf(enemy.rows, knownFleet(view, enemy))),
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
