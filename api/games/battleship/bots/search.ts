import { latticePull } from './lattices.ts';
import type { Whereabouts } from './whereabouts.ts';

// The weights come from seeded games, on other fleets than those of `npm run shots`.

/** The search lasts until the last ship is found, and that is mostly a short one. */
const SHORT_FIRST = 1.4;

/** How likely the best place is taken to be fired at soon, if it is not fired at now. */
const SOON = 0.5;

const ROUNDS = 5;

/** How much a round counts beside those before it. On its own it would make neighbors seesaw. */
const STEP = 0.5;

/** A ship that has not been hit. Its arrays are by place, and each round writes over them. */
interface Quarry {
  readonly clear: Whereabouts['clear'];
  readonly weight: number;
  /** The chance that no later shot will try a place for it. */
  readonly spared: Float64Array;
  /** What a shot at a place does for the search for this ship alone. */
  readonly merit: Float64Array;
}

function quarryOf({ clear, chanceUnhit }: Whereabouts, size: number): Quarry {
  const length = clear[0]?.length ?? 1;
  return {
    clear,
    // The root lies between counting every berth alike and counting every ship alike.
    weight: chanceUnhit / Math.sqrt(clear.length) / length ** SHORT_FIRST,
    spared: new Float64Array(size * size).fill(1),
    merit: new Float64Array(size * size),
  };
}

/** Scales in place, so that the best is worth 1. */
function rescale(worth: Float64Array): void {
  let top = Number.MIN_VALUE;
  for (let place = 0; place < worth.length; place++) {
    const here = worth[place] ?? 0;
    if (here > top) top = here;
  }
  for (let place = 0; place < worth.length; place++) worth[place] = (worth[place] ?? 0) / top;
}

/** Counts the berths through each place, each by the chance that its other places are spared. */
function countBerths({ clear, weight, spared, merit }: Quarry, pull: readonly number[]): void {
  merit.fill(0);
  for (const places of clear) {
    let count = weight;
    for (let at = 0; at < places.length; at++) count *= spared[places[at] ?? 0] ?? 1;
    for (let at = 0; at < places.length; at++) {
      const place = places[at] ?? 0;
      merit[place] = (merit[place] ?? 0) + count;
    }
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
export function worthToSearch(ships: readonly Whereabouts[], size: number): Float64Array {
  const quarries = ships
    .filter(({ chanceUnhit }) => chanceUnhit > 0)
    .map((ship) => quarryOf(ship, size));
  const pull = latticePull(quarries, size);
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
