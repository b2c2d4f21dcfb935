type Places = readonly number[];

/** About how often two given ships touch in a random fleet. */
const CHANCE_TO_TOUCH = 0.09;

/** Spacing is first taken to be random, as firmly as if this many touching pairs had shown it. */
const PRIOR_PAIRS = 3;

/**
 * Few berths cross a cell beside a sunk ship, so a search leaves it to the last. The shortest ship
 * gains the most by hiding there, and is suspected of it whatever the others did.
 */
const FOR_THE_SHORTEST = { length: 2, factor: 1.22 };

/** A 1 for each place that shares a side with one of these ships. */
function besideOf(ships: readonly Places[], size: number): Uint8Array {
  const beside = new Uint8Array(size * size);
  for (const ship of ships) {
    for (const place of ship) {
      if (place >= size) beside[place - size] = 1;
      if (place + size < beside.length) beside[place + size] = 1;
      if (place % size > 0) beside[place - 1] = 1;
      if (place % size < size - 1) beside[place + 1] = 1;
    }
  }
  return beside;
}

function touches(places: Places, beside: Uint8Array): boolean {
  for (let at = 0; at < places.length; at++) if (beside[places[at] ?? 0] === 1) return true;
  return false;
}

/**
 * A factor for the chance of a berth. For one that touches a sunk ship, it is how much more often
 * the sunk ships touch each other than random ones would.
 */
export function spacingOf(sunk: readonly Places[], size: number): (places: Places) => number {
  let seen = PRIOR_PAIRS;
  let expected = PRIOR_PAIRS;
  for (let later = 1; later < sunk.length; later++) {
    const beside = besideOf(sunk.slice(later, later + 1), size);
    seen += sunk.slice(0, later).filter((earlier) => touches(earlier, beside)).length;
    expected += later * CHANCE_TO_TOUCH;
  }
  const factor = seen / expected;
  const beside = besideOf(sunk, size);
  const forShortest = Math.max(factor, 1) * FOR_THE_SHORTEST.factor;
  return (places) => {
    if (sunk.length === 0 || !touches(places, beside)) return 1;
    return places.length === FOR_THE_SHORTEST.length ? forShortest : factor;
  };
}
