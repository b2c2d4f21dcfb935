// Territory's figures: the cost of a tick, and how many rounds one core keeps on time.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { quantile, rounded, row } from './figures.js';
import { TICK_MS } from './protocol.js';
import { folder, launch, near, SERVERS } from './servers.js';
import { flood, watchRounds } from './viewers.js';

const AIM = 100;
const STEP = 50;
const MOST_ROUNDS = 1000;
const FLOODING_SOCKETS = 8;
const ON_TIME = 0.99;

/** Long enough for the first lives to end, and for the compiler to settle. */
const WARM_UP_MS = 10_000;

const CORES = availableParallelism();

const pin = (pid, cores) => spawnSync('taskset', ['-acp', cores, `${pid}`]).status === 0;

async function measure(name, rounds, options, { flooding = 0 } = {}) {
  const server = await launch(name, options);
  const isPinned = CORES > 1 && pin(server.pid, '0') && pin(process.pid, `1-${CORES - 1}`);
  let frames = [];
  const stops = [await watchRounds(server.url, rounds, (frame) => frames.push(frame))];
  await sleep(WARM_UP_MS);
  if (flooding > 0) stops.push(await flood(server.url, flooding));
  const before = await server.gauge();
  frames = [];
  await sleep(options.seconds * 1000);
  const after = await server.gauge();
  const seen = frames.slice();
  for (const stop of stops) stop();
  await server.stop();
  if (isPinned) pin(process.pid, `0-${CORES - 1}`);

  const total = (of) => seen.reduce((sum, frame) => sum + of(frame), 0);
  const lateness = seen.map(({ late }) => late);
  return {
    isPinned,
    onTime: total(({ late }) => late < TICK_MS / 2) / total(({ dropped }) => 1 + dropped),
    lost: total(({ dropped }) => dropped) / seen.length,
    p99: quantile(lateness, 0.99),
    load: (after.cpuMicros - before.cpuMicros) / (after.at - before.at) / 1000,
    bytes: total(({ bytes }) => bytes) / seen.length,
  };
}

const described = ({ onTime, lost, p99, load }) =>
  `${(onTime * 100).toFixed(2)}%, ${(lost * 100).toFixed(2)}%, ${p99} ms, ${(load * 100).toFixed(0)}%`;

async function fillACore(options) {
  console.log(
    '\nDefault rounds with four viewers each: ticks on time, lost, p99 lateness, server CPU',
  );
  row('rounds', SERVERS);
  let held = null;
  for (let rounds = AIM; rounds <= MOST_ROUNDS; rounds += STEP) {
    const results = [];
    for (const name of SERVERS) results.push(await measure(name, rounds, options));
    row(`${rounds}`, results.map(described));
    if (results[0].onTime < ON_TIME) break;
    held = { rounds, ...results[0] };
  }
  const flooded = await measure(SERVERS[0], AIM, options, { flooding: FLOODING_SOCKETS });
  row(`${AIM}, flooded`, [described(flooded)]);

  const where = flooded.isPinned ? 'One core' : 'The server, which could not be kept to one core,';
  const count = held?.rounds ?? `fewer than ${AIM}`;
  console.log(`${where} holds ${count} rounds with 99% of ticks less than half a tick late.`);
  console.log(`A frame's message has ${rounded((held ?? flooded).bytes)} bytes.`);
}

export async function measureTerritory(options) {
  const outfile = join(folder, 'ticks.js');
  const bundled = { bundle: true, packages: 'external', platform: 'node', format: 'esm' };
  await build({ entryPoints: [near('ticks.js')], outfile, ...bundled });
  (await import(pathToFileURL(outfile))).timeTicks(options);
  await fillACore(options);
}
