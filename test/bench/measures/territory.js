// Territory's figures: how well one core keeps rounds on time, and the cost of the largest tick.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { alternate, FIGURES, quantile, rounded } from '../figures.js';
import { WARDROOM } from '../names.js';
import { TICK_MS } from '../protocol.js';
import { folder, launch, benchPath } from '../servers.js';
import { flood, watchRounds } from '../viewers.js';

const FLOODING_SOCKETS = 8;

/** Long enough for the first lives to end, and for the compiler to settle. */
const WARM_UP_MS = 8000;

const CORES = availableParallelism();

const pin = (pid, cores) => spawnSync('taskset', ['-acp', cores, `${pid}`]).status === 0;

async function measureTicks(name, options, { isFlooded = false } = {}) {
  const server = await launch(name, options);
  const isPinned = CORES > 1 && pin(server.pid, '0') && pin(process.pid, `1-${CORES - 1}`);
  let frames = [];
  const stops = [await watchRounds(server.url, options.rounds, (frame) => frames.push(frame))];
  await sleep(WARM_UP_MS);
  if (isFlooded) stops.push(await flood(server.url, FLOODING_SOCKETS));
  const before = await server.usage();
  frames = [];
  await sleep(options.seconds * 1000);
  const after = await server.usage();
  const seen = frames.slice();
  for (const stop of stops) stop();
  await server.stop();
  if (isPinned) pin(process.pid, `0-${CORES - 1}`);

  const total = (of) => seen.reduce((sum, frame) => sum + of(frame), 0);
  const due = total(({ dropped }) => 1 + dropped);
  const lateness = seen.map(({ late }) => late);
  return {
    [FIGURES.onTime]: (100 * total(({ late }) => late < TICK_MS / 2)) / due,
    'Ticks lost, %': (100 * total(({ dropped }) => dropped)) / due,
    'Lateness, p99, ms': quantile(lateness, 0.99),
    'Server CPU, %': (after.cpuMicros - before.cpuMicros) / (after.at - before.at) / 10,
    [FIGURES.cores]: isPinned ? 1 : CORES,
    'A frame’s message, bytes': total(({ bytes }) => bytes) / seen.length,
  };
}

export const territory = async (options) => ({
  title: `${rounded(options.rounds)} rounds of Territory`,
  columns: await alternate([WARDROOM], options, (name) => measureTicks(name, options)),
});

export const flooded = async (options) => ({
  title: `${rounded(options.rounds)} rounds, and ${FLOODING_SOCKETS} sockets that flood \`steer\``,
  columns: await alternate([WARDROOM], options, (name) =>
    measureTicks(name, options, { isFlooded: true }),
  ),
});

export async function tick(options) {
  const outfile = join(folder, 'ticks.js');
  const bundled = { bundle: true, packages: 'external', platform: 'node', format: 'esm' };
  await build({ entryPoints: [benchPath('ticks.js')], outfile, ...bundled });
  const { timeTicks } = await import(pathToFileURL(outfile));
  return {
    title: '500×500, 25 `HARD` bots, power-ups',
    columns: await alternate([WARDROOM], options, (_, run) => timeTicks(run - 1)),
  };
}
