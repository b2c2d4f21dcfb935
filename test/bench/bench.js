import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { workloads } from './driver.js';
import { quantile } from './figures.js';
import { folder } from './servers.js';
import { measureTerritory } from './territory.js';
import { compareTurns } from './turns.js';

const MODES = [...Object.keys(workloads), 'territory'];

const { values: flags } = parseArgs({
  options: {
    mode: { type: 'string', multiple: true, default: MODES },
    games: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '10' },
    runs: { type: 'string', default: '3' },
    profile: { type: 'boolean', default: false },
  },
});
const [games, seconds, runs] = [flags.games, flags.seconds, flags.runs].map(Number);
if (![games, seconds, runs].every((value) => Number.isInteger(value) && value > 0)) {
  console.error('--games, --seconds and --runs each take a whole number from 1.');
  process.exit(1);
}

if (!flags.mode.every((mode) => MODES.includes(mode))) {
  console.error(`--mode takes one of ${MODES.join(', ')}.`);
  process.exit(1);
}

if (flags.mode.includes('territory') && seconds > 120) {
  console.error('A round of Territory lasts 180 s, so with it --seconds takes at most 120.');
  process.exit(1);
}

function fsyncMs() {
  const file = openSync(join(folder, 'fsync'), 'w');
  const times = Array.from({ length: 100 }, () => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return quantile(times, 0.5);
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, fsync ${fsyncMs().toFixed(2)} ms`,
);
console.log(`${runs} runs, ${seconds} s of measuring a server; median (lowest–highest)`);

const options = { games, seconds, runs, profile: flags.profile };
for (const mode of flags.mode) {
  await (mode === 'territory' ? measureTerritory(options) : compareTurns(mode, options));
}
