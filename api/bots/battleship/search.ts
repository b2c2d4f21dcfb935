import { latticePull } from './lattices.ts';
import type { Whereabouts } from './whereabouts.ts';

// The weights come from seeded games, on other fleets than those of `npm run shots`.

/** The search lasts until the last ship is found, and that is mostly a short one. */
const SHORT_FIRST = 1.4;

/** How likely the best place is taken to be fired at soon, if it is not fired at now. */
const SOON = 0.5;

const ROUNDS = 4;

/** The share of a round's result that is taken up. All of it would make neighbors seesaw. */
const STEP = 0.33;

/** Scales in place, so that the best is worth 1. */
function scaled(worth: Float64Array): Float64Array {
  let top = Number.MIN_VALUE;
  for (let place = 0; place < worth.length; place++) top = Math.max(top, worth[place] ?? 0);
  for (let place = 0; place < worth.length; place++) worth[place] = (worth[place] ?? 0) / top;
  return worth;
}

/** For each place, the berths through it, each by the chance that its other places are `spared`. */
function berthsOnlyFoundAt({ clear }: Whereabouts, spared: Float64Array): Float64Array {
  const found = new Float64Array(spared.length);
  for (const places of clear) {
    let allSpared = 1;
    for (const place of places) allSpared *= spared[place] ?? 1;
    for (const place of places) found[place] = (found[place] ?? 0) + allSpared;
  }
  for (let place = 0; place < found.length; place++) {
    found[place] = (found[place] ?? 0) / (spared[place] ?? 1);
  }
  return found;
}

/**
 * What a shot at each place does for the search for ships that have not been hit, from 0 to 1. A
 * berth counts for less if another good shot would try it anyway. Which shots are good depends on
 * that in turn, so the answer is refined over some rounds.
 */
export function worthToSearch(ships: readonly Whereabouts[], size: number): Float64Array {
  const unhit = ships.filter(({ chanceUnhit }) => chanceUnhit > 0);
  const pull = latticePull(unhit, size);
  const quarries = unhit.map((ship) => ({
    ship,
    // Between counting every berth alike and counting every ship alike.
    weight:
      ship.chanceUnhit / Math.sqrt(ship.clear.length) / (ship.clear[0]?.length ?? 1) ** SHORT_FIRST,
    spared: new Float64Array(pull.length).fill(1),
  }));
  const worth = new Float64Array(pull.length);
  for (let round = 0; round <= ROUNDS; round++) {
    const latest = new Float64Array(pull.length);
    const shares = quarries.map(({ ship, weight, spared }) => {
      const share = berthsOnlyFoundAt(ship, spared);
      for (let place = 0; place < share.length; place++) {
        share[place] = (share[place] ?? 0) * weight * (pull[place] ?? 1);
        latest[place] = (latest[place] ?? 0) + (share[place] ?? 0);
      }
      return { spared, share: scaled(share) };
    });
    scaled(latest);
    for (let place = 0; place < worth.length; place++) {
      worth[place] = (worth[place] ?? 0) * (1 - STEP) + (latest[place] ?? 0) * STEP;
    }
    scaled(worth);
    for (const { spared, share } of shares) {
      for (let place = 0; place < spared.length; place++) {
        // The ship may be sought along with the others, or be left to the last.
        const merit = ((worth[place] ?? 0) + (share[place] ?? 0)) / 2;
        spared[place] = 1 - SOON * merit * merit;
      }
    }
  }
  return worth;
}
