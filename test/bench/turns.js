// How many moves a second each server makes in a turn-based game.
import { setTimeout as sleep } from 'node:timers/promises';
import { drive, workloads } from './driver.js';
import { quantile, row, spread } from './figures.js';
import { launch, SERVERS } from './servers.js';

const WARM_UP_MS = 3000;

async function measure(name, workload, options) {
  const server = await launch(name, options);
  let delays = [];
  const stop = await drive(server.url, workload, options.games, (ms) => delays.push(ms));
  await sleep(WARM_UP_MS);
  const before = await server.gauge();
  delays = [];
  await sleep(options.seconds * 1000);
  const after = await server.gauge();
  stop();
  await server.stop();

  return {
    'moves/s': (delays.length * 1000) / (after.at - before.at),
    'p50 ms': quantile(delays, 0.5),
    'p99 ms': quantile(delays, 0.99),
    'CPU µs a move': (after.cpuMicros - before.cpuMicros) / delays.length,
    'peak MB': after.peakBytes / 1e6,
  };
}

export async function compareTurns(mode, options) {
  const results = SERVERS.map(() => []);
  for (let run = 0; run < options.runs; run++) {
    for (const [index, name] of SERVERS.entries()) {
      results[index].push(await measure(name, workloads[mode], options));
    }
  }
  const over = (figure) => results.map((runs) => runs.map((each) => each[figure]));

  console.log(`\n${options.games} games at once`);
  row(mode, SERVERS);
  for (const figure of Object.keys(results[0][0])) row(figure, over(figure).map(spread));
  const [ours, relay] = over('moves/s').map((rates) => quantile(rates, 0.5));
  console.log(
    `Wardroom makes ${((ours / relay) * 100).toFixed(0)}% of the relay's moves a second.`,
  );
}
