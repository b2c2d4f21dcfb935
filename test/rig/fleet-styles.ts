// Ways to lay a Battleship fleet, to try bots against. They share no code with HARD's own styles.
import { best } from '../../api/engine/bot.ts';
import { pick } from '../../api/engine/chance.ts';
import { blankChart, marked, MISS } from '../../api/games/battleship/rules/chart.ts';
import { cellAt, columnOf, rowOf } from '../../api/games/battleship/rules/coordinate.ts';
import { classicFleet } from '../../api/games/battleship/rules/fleet.ts';
import { berths } from '../../api/games/battleship/rules/shapes.ts';
import { ALL_CELLS, diceOf, neighborsOf } from './fleets.ts';
import { houseBot } from './matches.ts';

const toEdge = (line) => Math.min(line, 9 - line);

/** 0 on the rim, and 4 for the four cells in the middle. */
const ringOf = (cell) => Math.min(toEdge(rowOf(cell)), toEdge(columnOf(cell)));

const isCorner = (cell) => toEdge(rowOf(cell)) + toEdge(columnOf(cell)) === 0;

const isDark = (cell) => (rowOf(cell) + columnOf(cell)) % 2 === 0;

/** All cells, by how often and how early HARD fires at them while it misses. */
function hardsFavorites() {
  const [hard, OPENINGS, SHOTS] = [houseBot('BATTLESHIP', 'HARD'), 25, 10];
  const view = { phase: 'FIRING', size: 10, shipClasses: classicFleet, myTurn: true };
  // Mirror images are counted as one, since HARD has no favorite among them.
  const kindOf = (cell) => cellAt(...[rowOf(cell), columnOf(cell)].map(toEdge).sort());
  const heat = Object.fromEntries(ALL_CELLS.map((cell) => [kindOf(cell), 0]));
  const dice = diceOf('openings');
  for (let opening = 0; opening < OPENINGS; opening++) {
    let rows = blankChart(10);
    for (let shot = 0; shot < SHOTS; shot++) {
      const { target } = hard({ ...view, enemyBoard: { rows, ships: [] } }, dice);
      heat[kindOf(target)] += SHOTS - shot;
      rows = marked(rows, [target], MISS);
    }
  }
  return ALL_CELLS.toSorted((a, b) => heat[kindOf(b)] - heat[kindOf(a)]);
}

const FAVORITES = hardsFavorites();

const within = (holds) => (cells) => cells.every(holds);

const avoiding = (count) => within((cell) => FAVORITES.indexOf(cell) >= count);

/** Whether a ship may lie on these cells. */
export const REGIONS = {
  anywhere: () => true,
  'along the rim': within((cell) => ringOf(cell) === 0),
  'touching the edge': (cells) => cells.some((cell) => ringOf(cell) === 0),
  'pointing at the edge': (cells) => cells.filter((cell) => ringOf(cell) === 0).length === 1,
  'in a corner': (cells) => cells.some(isCorner),
  'in the second ring': within((cell) => ringOf(cell) === 1),
  'off the edge': within((cell) => ringOf(cell) >= 1),
  'in the center': within((cell) => ringOf(cell) >= 2),
  'in the top half': within((cell) => rowOf(cell) < 5),
  across: ([bow, next]) => rowOf(bow) === rowOf(next),
  'from a light square': ([bow]) => !isDark(bow),
  "off HARD's first 8 cells": avoiding(8),
  "off HARD's first 24 cells": avoiding(24),
};

/** Whether a ship may lie so, given if it touches one that was laid before it. */
export const SPACINGS = {
  'any spacing': () => true,
  apart: (touches) => !touches,
  touching: (touches) => touches,
  'only the Destroyer touching': (touches, name) => touches === (name === 'Destroyer'),
};

/**
 * A function from a seed to a fleet, whose ships are laid from the longest down. Where there is no
 * room to keep both rules, the spacing gives way first.
 */
export function styleOf({ region = 'anywhere', destroyer = region, spacing = 'any spacing' }) {
  const ships = classicFleet.map(({ name, shape }) => {
    const all = berths(shape, 10);
    return { name, all, wanted: all.filter(REGIONS[name === 'Destroyer' ? destroyer : region]) };
  });
  return (seed) => {
    const dice = diceOf(`fleet ${seed}`);
    const [taken, beside] = [new Set(), new Set()];
    const isFree = within((cell) => !taken.has(cell));
    const touches = (cells) => cells.some((cell) => beside.has(cell));
    return ships.map(({ name, all, wanted }) => {
      const free = (wanted.some(isFree) ? wanted : all).filter(isFree);
      const spaced = best(free, (cells) => Number(SPACINGS[spacing](touches(cells), name)));
      const cells = pick(dice, spaced);
      for (const cell of cells) taken.add(cell);
      for (const cell of cells.flatMap(neighborsOf)) beside.add(cell);
      return { name, cells };
    });
  };
}
