// How often the arena's sequential test and its Elo interval are wrong, on simulated games.
import { Command } from 'commander';
import { coverage, KINDS, simulateSprt } from '../rig/simulated-pairs.ts';
import { markdown, table } from './report.js';

const { runs } = new Command('npm run sprt --')
  .option('--runs <N>', 'series for each figure', Number, 4000)
  .parse()
  .opts();

const hypotheses = { elo0: 0, elo1: 20 };
const percent = (share) => `${(100 * share).toFixed(1)}%`;

const rows = Object.entries(KINDS).map(([name, kind]) => {
  const [equal, better] = [0, 20].map((elo) => simulateSprt(kind, elo, hypotheses, runs));
  const games = Math.round((equal.meanGames + better.meanGames) / 2).toLocaleString('en');
  const held = percent(coverage(kind, 20, 50, runs));
  return [name, percent(equal.h1), percent(1 - better.h1), games, held];
});
const head = [
  '`--sprt 0,20`',
  'H1 at 0 Elo',
  'H0 at 20 Elo',
  'Mean games',
  'Interval of 100 games holds',
];
console.log(await markdown(table(head, rows)));
