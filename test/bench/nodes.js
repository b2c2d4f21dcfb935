// What a move costs with one, two and three nodes.
import { Command, InvalidArgumentError } from 'commander';
import { missing } from '../rig/servers.ts';
import { alternate, medianOf, rounded, valuesOf } from './figures.js';
import { sum } from './nodes/installation.js';
import { STRAY, TOTAL, warmNodes } from './nodes/measure.js';
import { polls } from './nodes/polls.js';
import { figuresTable, hardware, markdown, runsOf } from './report.js';

const MOST_FOR_THREE = 1.5;

function wholeNumber(text) {
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It takes a whole number from 1 to 99999.');
}

const command = new Command('npm run nodes --')
  .option('--runs <N>', 'runs of each number of nodes', wholeNumber, 5)
  .option('--seconds <N>', 'the time measured in a run', wholeNumber, 4)
  .option('--warm-up <N>', 'the moves for each node before the first run', wholeNumber, 15_000)
  .option('--games <N>', 'games at once', wholeNumber, 200)
  .option('--polls', 'measure the queries of each second in place of moves')
  .option('--profile', 'write a CPU profile of each node to the working folder');
const options = command.parse().opts();
const lack = missing.postgres || missing.redis || (process.platform !== 'linux' && 'no /proc');
if (lack) command.error(`error: There is ${lack}.`);

console.log(hardware().join('\n'));
if (options.polls) {
  console.log(await markdown(figuresTable(await polls(options))));
  process.exit();
}

// Each of the twelve servers has a listener that ends it with this process.
process.setMaxListeners(20);
const installations = {};
for (const label of ['1 node', '2 nodes', '3 nodes']) {
  console.error(`Warming ${label}`);
  installations[label] = await warmNodes(parseInt(label), options);
}
const columns = await alternate(Object.keys(installations), options, (label) =>
  installations[label].measure(),
);
await Promise.all(Object.values(installations).map((each) => each.remove()));
console.log(`${installations['1 node'].versions}. ${runsOf(options)}.\n`);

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
