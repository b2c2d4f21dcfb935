import { latticePull } from './lattices.ts';
import type { Unhit } from './whereabouts.ts';

// The weights come from seeded games, on other fleets than those of `npm run shots`.

/** The search lasts until the last ship is found, and that is mostly a short one. */
const SHORT_FIRST = 1.4;

/** How likely the best place is taken to be fired at soon, if it is not fired at now. */
const SOON = 0.5;

const ROUNDS = 3;

/** How much a round counts beside those before it. On its own it would make neighbors seesaw. */
const STEP = 0.5;

/** Keeps a divisor above zero. */
const NEARLY_ZERO = 1e-100;

/** A ship that has not been hit. Its arrays are by place, and each round writes over them. */
interface Quarry {
  readonly ship: Unhit;
  readonly weight: number;
  /** The chance that no later shot will try a place for it. */
  readonly spared: Float64Array;
  /** What a shot at a place does for the search for this ship alone. */
  readonly merit: Float64Array;
}

function quarryOf(ship: Unhit, size: number): Quarry {
  const { length, chances } = ship;
  let sum = 0;
  let squares = NEARLY_ZERO;
  for (let berth = 0; berth < chances.length; berth++) {
    const chance = chances[berth] ?? 0;
    sum += chance;
    squares += chance * chance;
  }
  return {
    ship,
    // This is the root of the number of berths, if all are as likely. It lies between counting
    // every berth alike and counting every ship alike.
    weight: sum / Math.sqrt(squares) / length ** SHORT_FIRST,
    spared: new Float64Array(size * size).fill(1),
    merit: new Float64Array(size * size),
  };
}

/** Scales in place, so that the best is worth 1. */
function rescale(worth: Float64Array): void {
  let top = NEARLY_ZERO;
  for (let place = 0; place < worth.length; place++) {
    const here = worth[place] ?? 0;
    if (here > top) top = here;
  }
  const scale = 1 / top;
  for (let place = 0; place < worth.length; place++) worth[place] = (worth[place] ?? 0) * scale;
}

/** Counts the berths through each place, each by the chance that its other places are spared. */
function countBerths({ ship, weight, spared, merit }: Quarry, pull: Float64Array): void {
  const { length, berths, chances } = ship;
  merit.fill(0);
  for (let berth = 0; berth < chances.length; berth++) {
    const places = berths[berth]?.places;
    const first = places?.[0] ?? 0;
    const step = (places?.[1] ?? 0) - first;
    const end = first + length * step;
    let count = weight * (chances[berth] ?? 0);
    for (let place = first; place < end; place += step) count *= spared[place] ?? 1;
    for (let place = first; place < end; place += step) merit[place] = (merit[place] ?? 0) + count;
  }
  for (let place = 0; place < merit.length; place++) {
    merit[place] = ((merit[place] ?? 0) * (pull[place] ?? 1)) / (spared[place] ?? 1);
  }
}

/** A ship may be sought along with the others or be left to the last, so both count. */
function expectShots({ spared, merit }: Quarry, worth: Float64Array): void {
  rescale(merit);
  for (let place = 0; place < spared.length; place++) {
    const promise = ((worth[place] ?? 0) + (merit[place] ?? 0)) / 2;
    spared[place] = 1 - SOON * promise * promise;
  }
}

function blendInto(worth: Float64Array, more: Float64Array, share: number): void {
  for (let place = 0; place < worth.length; place++) {
    worth[place] = (worth[place] ?? 0) + (more[place] ?? 0) * share;
  }
}

/**
 * What a shot at each place does for the search for ships that have not been hit, from 0 to 1. A
 * berth counts for less if another good shot would try it anyway. Which shots are good depends on
 * that in turn, so the answer is refined over some rounds.
 */
export function worthToSearch(ships: readonly Unhit[], size: number): Float64Array {
  const sought = ships.filter(({ chances }) => chances.length > 0);
  const quarries = sought.map((ship) => quarryOf(ship, size));
  const pull = latticePull(sought, size);
  const worth = new Float64Array(size * size);
  const latest = new Float64Array(size * size);
  for (let round = 0; round < ROUNDS; round++) {
    latest.fill(0);
    for (const quarry of quarries) {
      expectShots(quarry, worth);
      countBerths(quarry, pull);
      blendInto(latest, quarry.merit, 1);
    }
    rescale(latest);
    blendInto(worth, latest, STEP);
    rescale(worth);
  }
  return worth;
}
