// A search for the styles of fleet that a player is slowest to sink.
import { REGIONS, SPACINGS, styleOf } from '../rig/fleet-styles.ts';
import { shotsToSink } from '../rig/shooting.ts';

const regions = Object.keys(REGIONS);

/** A region for the Destroyer, one for the other ships, and a spacing. */
const ALL = regions.flatMap((region) =>
  regions.flatMap((destroyer) =>
    Object.keys(SPACINGS).map((spacing) => ({ region, destroyer, spacing })),
  ),
);

export const ONE_REGION = ALL.filter(({ region, destroyer }) => region === destroyer);

export const TWO_REGIONS = ALL.filter(({ region, destroyer }) => region !== destroyer);

/**
 * Successive halving, by thirds: each round keeps the third that has cost the most shots, and
 * triples their games. Its seeds are its own, so that the winner can be measured without its luck.
 */
export function worstStyle(family, player, firstGames) {
  let left = family.map((style, id) => ({ style, id, lay: styleOf(style), shots: 0, games: 0 }));
  for (let games = firstGames; left.length > 1; games *= 3) {
    for (const entry of left) {
      for (; entry.games < games; entry.games++) {
        const seed = `search ${entry.id} ${entry.games}`;
        entry.shots += shotsToSink(entry.lay(seed), player, seed);
      }
    }
    left.sort((a, b) => b.shots - a.shots);
    left = left.slice(0, Math.max(1, Math.floor(left.length / 3)));
  }
  return left[0].style;
}
