// How long pairing and standings hold the event loop, and how often an interval holds the truth.
import { ladderPairings } from '../../api/tournaments/rules/ladder.ts';
import { newPairingsInSlices } from '../../api/tournaments/rules/progress.ts';
import { roundRobinSchedule } from '../../api/tournaments/rules/round-robin.ts';
import { standings } from '../../api/tournaments/rules/standings.ts';
import {
  byStrength,
  coverage,
  higherSeedWins,
  open,
  play,
  playLadder,
  playOut,
  seededRandom,
  trueStrengths,
} from '../api/tournaments/rules/play.ts';

const random = seededRandom(1);
const realistic = (tournament) => byStrength(trueStrengths(tournament, 200, random), 0.1, random);

/** Runs what `begin` gives to its end, so many times. `after` gets each result, off the clock. */
function reportSliced(name, count, begin, after = () => {}) {
  const slices = [];
  const totals = Array.from({ length: count }, () => {
    const work = begin();
    for (let total = 0; ;) {
      const start = performance.now();
      const { done, value } = work.next();
      slices.push(performance.now() - start);
      total += slices.at(-1);
      if (!done) continue;
      after(value);
      return total;
    }
  }).sort((a, b) => a - b);
  const cells = [totals[count >> 1], Math.max(...slices)].map((time) => time.toFixed(1));
  console.log(`| ${[name, ...cells].join(' | ')} |`);
}

const report = (name, count, work) =>
  reportSliced(name, count, () => ({ next: () => ({ done: true, value: work() }) }));

function reportSwiss(name, rounds, gamesPerPairing, outcomes) {
  const swiss = open('SWISS', 1000, { rounds, gamesPerPairing });
  const outcomeOf = outcomes(swiss);
  const playRound = (pairings) => play(swiss, pairings, outcomeOf);
  reportSliced(`Swiss of 1,000, ${name}`, rounds, () => newPairingsInSlices(swiss), playRound);
}

/** The last `size` entrants have all met and lost to each other, so none can meet a like score. */
function reportClique(size) {
  const swiss = open('SWISS', 1000, { rounds: 1000, gamesPerPairing: 1 });
  play(swiss, roundRobinSchedule(swiss.entrants.slice(-size)), () => 'BOTH_FORFEITED');
  reportSliced(`Swiss of 1,000, the last ${size} have all met`, 9, () =>
    newPairingsInSlices(swiss),
  );
}

console.log('| Call | In all, median, ms | Longest hold of the event loop, ms |\n| - | - | - |');
reportSwiss('10 rounds, from a cold start', 10, 2, realistic);
reportSwiss('50 rounds', 50, 2, realistic);
reportSwiss('50 rounds of one game, all drawn', 50, 1, () => () => 'DRAWN');
reportSwiss('50 rounds of one game, won by the higher seed', 50, 1, () => higherSeedWins);
reportClique(100);
reportClique(502);

const roundRobin = open('ROUND_ROBIN', 64);
playOut(roundRobin, realistic(roundRobin));
report('Standings of a round robin of 64, 4,032 games', 21, () => standings(roundRobin));
for (const gamesPerPairing of [2, 1]) {
  const swiss = open('SWISS', 1000, { rounds: 40 / gamesPerPairing, gamesPerPairing });
  playOut(swiss, realistic(swiss));
  const name = `Standings of a Swiss of 1,000, 20,000 games, ${swiss.rounds} rounds`;
  report(name, 21, () => standings(swiss));
}
const ladder = open('LADDER', 1000);
playLadder(ladder, 20, realistic(ladder));
report('Standings of a ladder of 1,000, 20,000 games', 21, () => standings(ladder));
const [table, free] = [standings(ladder), ladder.entrants.map(({ id }) => id)];
report('Pairing that ladder, all free', 21, () =>
  ladderPairings(ladder, { free, busy: [] }, table),
);

if (process.argv.includes('--times')) process.exit();

const intervals = 4000;
const fields = [50, 200, 400].flatMap((spread) => [0, 0.4].map((draws) => ({ spread, draws })));
const row = (name, cells) =>
  console.log(name.padEnd(28) + cells.map((cell) => String(cell).padStart(8)).join(''));

console.log(`\nIntervals that hold the true strength, of ${intervals} each`);
row(
  'Standard deviation in Elo',
  fields.map(({ spread }) => spread),
);
row(
  'Draws between equals',
  fields.map(({ draws }) => `${100 * draws}%`),
);
for (const [format, sizes] of Object.entries({
  ROUND_ROBIN: [4, 12, 64],
  SWISS: [16, 64, 1000],
  LADDER: [12, 64, 1000],
})) {
  for (const size of sizes) {
    const shares = fields.map((field) => coverage({ format, size, intervals, ...field }));
    row(
      `${format} of ${size}`,
      shares.map((share) => `${(100 * share).toFixed(1)}%`),
    );
  }
}
