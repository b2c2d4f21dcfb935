import { pick } from '../../api/engine/chance.ts';
import { orThrow } from '../../api/engine/refusal.ts';
import { EMPTY, HIT } from '../../api/games/battleship/rules/chart.ts';
import { columnOf, rowOf } from '../../api/games/battleship/rules/coordinate.ts';
import { classicFleet, randomFleet } from '../../api/games/battleship/rules/fleet.ts';
import { battleshipRules as battleship, SIZE } from '../../api/games/battleship/rules/rules.ts';
import { berths } from '../../api/games/battleship/rules/shapes.ts';
import { chanceFrom } from '../../api/runtime/chance.ts';
import { ALL_CELLS, diceOf, FLEET, seedOf } from './fleets.ts';
import { bots } from './games.ts';

const OPENING = battleship.setUp(orThrow(battleship.settings({})));

export const uniformFleet = (seed) => randomFleet(classicFleet, SIZE, diceOf(`fleet ${seed}`));

export const hardFleet = (seed) =>
  bots.BATTLESHIP.act(battleship.view(OPENING, 2), 'HARD', diceOf(`fleet ${seed}`)).ships;

/** The shots that a player takes to sink these ships, by the real rules but with every turn its own. */
export function shotsToSink(ships, player, seed) {
  const [chance, dice] = [chanceFrom(seedOf(seed)), diceOf(`shots ${seed}`)];
  let position = OPENING;
  const play = (seat, action) => {
    const [fact, ending] = orThrow(battleship.decide(position, seat, action, { chance }));
    position = { ...battleship.evolve(position, fact), turn: 1 };
    return ending;
  };
  play(1, { type: 'placeShips', ships: FLEET, random: false, ready: true });
  play(2, { type: 'placeShips', ships, random: false, ready: true });
  let shots = 1;
  while (!play(1, player(battleship.view(position, 1), dice))) shots++;
  return shots;
}

const FOR_A_HIT = 100;

/**
 * A player that fires at the cell with the most berths of ships afloat through it, where a berth
 * counts far more for each hit in it. It shares no code with the house bots.
 */
function density(weightOf) {
  const fleet = classicFleet.map(({ name, shape }) => ({
    name,
    all: berths(shape, SIZE).map((cells) => ({
      places: cells.map((cell) => rowOf(cell) * SIZE + columnOf(cell)),
      weight: weightOf(name, cells),
    })),
  }));
  return ({ enemyBoard: { rows, ships } }, dice) => {
    const marks = rows.join('');
    const counts = Array(marks.length).fill(0);
    for (const { name, all } of fleet) {
      if (ships.some((sunk) => sunk.name === name)) continue;
      for (const { places, weight } of all) {
        let count = weight;
        for (const at of places) count *= marks[at] === HIT ? FOR_A_HIT : +(marks[at] === EMPTY);
        if (count > 0) for (const at of places) if (marks[at] === EMPTY) counts[at] += count;
      }
    }
    const most = Math.max(...counts);
    const densest = ALL_CELLS.filter((_, at) => counts[at] === most);
    return { type: 'fire', target: pick(dice, densest) };
  };
}

export const plainDensity = density(() => 1);

/** Density that has studied these fleets, and counts each berth as often as it was used. */
export function informedDensity(fleets) {
  const uses = new Map();
  for (const { name, cells } of fleets.flat()) {
    uses.set(`${name} ${cells}`, (uses.get(`${name} ${cells}`) ?? 0) + 1);
  }
  return density((name, cells) => 1 + (uses.get(`${name} ${cells}`) ?? 0));
}
