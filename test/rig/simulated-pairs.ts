// Pairs of games between two players whose difference in Elo is known.
import { eloDifference, scoreFor } from '../../api/cli/statistics/elo.ts';
import { sprt } from '../../api/cli/statistics/sprt.ts';
import { quickRng } from '../../api/engine/plugin/random.ts';

/** `luck` is the share of pairs that their seed decides, so that each player wins one game. */
export const KINDS = {
  'Independent games': { luck: 0, draws: 0 },
  'Half of the games drawn': { luck: 0, draws: 0.5 },
  'Luck decides 80% of the pairs': { luck: 0.8, draws: 0 },
};

/** Gives a function that draws the first player's half points in one pair. */
export function pairsOf({ luck, draws }, elo, seed) {
  const rng = quickRng(seed);
  const random = () => rng.below(2 ** 30) / 2 ** 30;
  const wins = 0.5 + (scoreFor(elo) - 0.5) / (1 - luck) - draws / 2;
  const game = (drawn = random()) => (drawn < wins ? 2 : Number(drawn < wins + draws));
  return () => (random() < luck ? 2 : game() + game());
}

/** Runs the test to its verdict many times. */
export function simulateSprt(kind, elo, hypotheses, runs) {
  const nextPair = pairsOf(kind, elo, 1);
  let [accepted, games] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const counts = [0, 0, 0, 0, 0];
    let verdict = null;
    for (; !verdict; games += 2) {
      counts[nextPair()]++;
      ({ verdict } = sprt(counts, hypotheses));
    }
    accepted += Number(verdict === 'H1');
  }
  return { h1: accepted / runs, meanGames: games / runs };
}

/** The share of series whose interval holds the true difference. */
export function coverage(kind, elo, pairs, runs) {
  const nextPair = pairsOf(kind, elo, 2);
  let held = 0;
  for (let run = 0; run < runs; run++) {
    const counts = [0, 0, 0, 0, 0];
    for (let pair = 0; pair < pairs; pair++) counts[nextPair()]++;
    const { low, high } = eloDifference(counts);
    held += Number(low <= elo && elo <= high);
  }
  return held / runs;
}
