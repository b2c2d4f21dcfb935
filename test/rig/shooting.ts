import { pick } from '../../api/engine/chance.ts';
import { orThrow } from '../../api/engine/refusal.ts';
import { EMPTY, HIT } from '../../api/games/battleship/rules/chart.ts';
import { columnOf, rowOf } from '../../api/games/battleship/rules/coordinate.ts';
import { classicFleet, randomFleet } from '../../api/games/battleship/rules/fleet.ts';
import { battleshipRules as battleship, SIZE } from '../../api/games/battleship/rules/rules.ts';
import { berths } from '../../api/games/battleship/rules/shapes.ts';
import { zeeslagRules } from '../../api/games/zeeslag/rules/rules.ts';
import { chanceFrom } from '../../api/runtime/chance.ts';
import { ALL_CELLS, diceOf, FLEET, neighborsOf, seedOf, touchingPairs } from './fleets.ts';
import { bots } from './games.ts';

const RULES = { BATTLESHIP: battleship, ZEESLAG: zeeslagRules };

const openingOf = (rules) => rules.setUp(orThrow(rules.settings({})));

export const uniformFleet = (seed) => randomFleet(classicFleet, SIZE, diceOf(`fleet ${seed}`));

export const hardFleet = (seed) =>
  bots.BATTLESHIP.act(battleship.view(openingOf(battleship), 2), 'HARD', diceOf(`fleet ${seed}`))
    .ships;

/** They are out of reach of FLEET, so the player loses no ship and gains no torpedo. */
const HARMLESS_MINES = ['J9', 'J10'];

/**
 * The shots that a player takes to sink these ships, by the real rules but with every turn its own.
 * In Zeeslag it first lays the mines that HARD would.
 */
export function shotsToSink(ships, player, seed, mode = 'BATTLESHIP') {
  const rules = RULES[mode];
  const [chance, dice] = [chanceFrom(seedOf(seed)), diceOf(`shots ${seed}`)];
  let position = openingOf(rules);
  const decide = (seat, action) => orThrow(rules.decide(position, seat, action, { chance }));
  function place(seat, fleet, mines) {
    const named = position.setup.classes.map(({ name }, at) => ({ name, cells: fleet[at].cells }));
    const action = { type: 'placeShips', ships: named, mines, random: false, ready: true };
    for (const fact of decide(seat, action)) position = rules.evolve(position, fact);
  }
  place(1, FLEET, bots[mode].act(rules.view(position, 1), 'HARD', diceOf(`mines ${seed}`)).mines);
  place(2, ships, HARMLESS_MINES);
  for (let shots = 1; ; shots++) {
    position = { ...position, turn: 1 };
    const [fact, ending] = decide(1, player(rules.view(position, 1), dice));
    if (ending) return shots;
    position = rules.evolve(position, fact);
  }
}

/** The mean shots of a player at the first `games` fleets of a style. */
export function meanShots(games, player, lay, mode) {
  let shots = 0;
  for (let seed = 0; seed < games; seed++) shots += shotsToSink(lay(seed), player, seed, mode);
  return shots / games;
}

const FOR_A_HIT = 100;

/**
 * A player that fires at the cell with the most berths of ships afloat through it, where a berth
 * counts far more for each hit in it. It shares no code with the house bots.
 */
function density(weightOf, besideSunk = 1) {
  const fleet = classicFleet.map(({ name, shape }) => ({
    name,
    all: berths(shape, SIZE).map((cells) => ({
      cells,
      places: cells.map((cell) => rowOf(cell) * SIZE + columnOf(cell)),
      weight: weightOf(name, cells),
    })),
  }));
  return ({ enemyBoard: { rows, ships } }, dice) => {
    const marks = rows.join('');
    const isBeside = new Set(ships.flatMap(({ cells }) => cells.flatMap(neighborsOf)));
    const counts = Array(marks.length).fill(0);
    for (const { name, all } of fleet) {
      if (ships.some((sunk) => sunk.name === name)) continue;
      for (const { cells, places, weight } of all) {
        let count = weight;
        for (const at of places) count *= marks[at] === HIT ? FOR_A_HIT : +(marks[at] === EMPTY);
        if (count === 0) continue;
        if (besideSunk !== 1 && cells.some((cell) => isBeside.has(cell))) count *= besideSunk;
        for (const at of places) if (marks[at] === EMPTY) counts[at] += count;
      }
    }
    const most = Math.max(...counts);
    const densest = ALL_CELLS.filter((_, at) => counts[at] === most);
    return { type: 'fire', target: pick(dice, densest) };
  };
}

export const plainDensity = density(() => 1);

/**
 * Density that has studied these fleets. It counts each berth as often as it was used, and one
 * beside a sunk ship by how often their ships touch, compared with those of uniform fleets.
 */
export function informedDensity(fleets) {
  const uses = new Map();
  for (const { name, cells } of fleets.flat()) {
    uses.set(`${name} ${cells}`, (uses.get(`${name} ${cells}`) ?? 0) + 1);
  }
  const uniform = fleets.map((_, seed) => uniformFleet(`studied ${seed}`));
  const pairsIn = (all) => all.reduce((sum, fleet) => sum + touchingPairs(fleet), 0);
  const weightOf = (name, cells) => 1 + (uses.get(`${name} ${cells}`) ?? 0);
  return density(weightOf, pairsIn(fleets) / pairsIn(uniform));
}
