// What a move costs with one, two and three nodes.
import { Command, InvalidArgumentError } from 'commander';
import { missing } from '../rig/servers.ts';
import { alternate, medianOf, rounded, valuesOf } from './figures.js';
import { startServers, sum } from './nodes/installation.js';
import { measure, STRAY, TOTAL } from './nodes/measure.js';
import { figuresTable, hardware, markdown, runsOf } from './report.js';

const MOST_FOR_THREE = 1.5;

function wholeNumber(text) {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It takes a whole number from 1 to 9999.');
}

const command = new Command('npm run nodes --')
  .option('--runs <N>', 'runs of each number of nodes', wholeNumber, 3)
  .option('--seconds <N>', 'the time measured in a run', wholeNumber, 6)
  .option('--warm-up <N>', 'the seconds of play before that', wholeNumber, 8)
  .option('--games <N>', 'games at once', wholeNumber, 200)
  .option('--profile', 'write a CPU profile of each node to the working folder');
const options = command.parse().opts();
const lack = missing.postgres || missing.redis || (process.platform !== 'linux' && 'no /proc');
if (lack) command.error(`error: There is ${lack}.`);

const servers = await startServers();
console.log([...hardware(), `${servers.versions}. ${runsOf(options)}.\n`].join('\n'));
const labels = ['1 node', '2 nodes', '3 nodes'];
const columns = await alternate(labels, options, (label) =>
  measure(servers, parseInt(label), options),
);
await Promise.all([servers.postgres.remove(), servers.redis.remove()]);

const title = `${rounded(options.games)} ${options.games === 1 ? 'game' : 'games'} of Battleship`;
const ratio = medianOf(columns['3 nodes'], TOTAL) / medianOf(columns['1 node'], TOTAL);
const strays = sum(valuesOf(Object.values(columns).flat(), STRAY));
const verdict = (isMet) => (isMet ? 'met' : '**missed**');
console.log(
  await markdown(
    figuresTable({ title, columns }),
    `- CPU a move, three nodes to one: ${rounded(ratio)}×. At most ${MOST_FOR_THREE}×: ${verdict(ratio <= MOST_FOR_THREE)}.
- ${STRAY}: ${strays}. None: ${verdict(strays === 0)}.`,
  ),
);
