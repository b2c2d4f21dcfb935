import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { drive, workloads } from './driver.js';

const { values: flags } = parseArgs({
  options: {
    mode: { type: 'string', multiple: true, default: Object.keys(workloads) },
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

if (!flags.mode.every((mode) => Object.hasOwn(workloads, mode))) {
  console.error(`--mode takes ${Object.keys(workloads).join(' or ')}.`);
  process.exit(1);
}

const WARM_UP_MS = 3000;

const near = (path) => fileURLToPath(new URL(path, import.meta.url));

// Beside the build and not in the temporary folder, which is often memory, where fsync is free.
const folder = mkdtempSync(near('../../dist/bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

const servers = {
  Wardroom: (run) => [
    near('../../dist/wardroom.js'),
    ['serve', '--port', '0', '--no-rate-limits', '--database', join(folder, `${run}.db`)],
    flags.profile ? ['--cpu-prof'] : [],
  ],
  'bare ws relay': () => [near('relay.js'), [], []],
};

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

async function measure(workload, [file, args, nodeFlags]) {
  const server = fork(file, args, {
    execArgv: ['--import', new URL('gauge.js', import.meta.url).href, ...nodeFlags],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const kill = () => server.kill();
  process.on('exit', kill);
  async function gauge() {
    server.send('gauge');
    return { ...(await once(server, 'message'))[0], at: performance.now() };
  }

  const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  let delays = [];
  const stop = await drive(url, workload, games, (ms) => delays.push(ms));
  await sleep(WARM_UP_MS);
  const before = await gauge();
  delays = [];
  await sleep(seconds * 1000);
  const after = await gauge();
  stop();
  kill();
  await once(server, 'exit');
  process.off('exit', kill);

  return {
    'moves/s': (delays.length * 1000) / (after.at - before.at),
    'p50 ms': quantile(delays, 0.5),
    'p99 ms': quantile(delays, 0.99),
    'CPU µs a move': (after.cpuMicros - before.cpuMicros) / delays.length,
    'peak MB': after.peakBytes / 1e6,
  };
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
console.log(
  `${games} games at once; ${runs} runs of ${seconds} s each, in turns; median (lowest–highest)`,
);

const rounded = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const row = (label, cells) =>
  console.log(label.padEnd(16) + cells.map((cell) => cell.padEnd(28)).join(''));

async function compare(mode) {
  const results = Object.fromEntries(Object.keys(servers).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, command] of Object.entries(servers)) {
      results[name].push(await measure(workloads[mode], command(`${mode}-${run}`)));
    }
  }
  const over = (name, figure, share) =>
    quantile(
      results[name].map((each) => each[figure]),
      share,
    );

  console.log();
  row(mode, Object.keys(servers));
  for (const figure of Object.keys(results.Wardroom[0])) {
    const cell = (name) => {
      const [low, median, high] = [0, 0.5, 1].map((share) => rounded(over(name, figure, share)));
      return `${median} (${low}–${high})`;
    };
    row(figure, Object.keys(servers).map(cell));
  }
  const share = over('Wardroom', 'moves/s', 0.5) / over('bare ws relay', 'moves/s', 0.5);
  console.log(`Wardroom makes ${(share * 100).toFixed(0)}% of the relay's moves a second.`);
}

for (const mode of flags.mode) await compare(mode);
