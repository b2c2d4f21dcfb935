// What a client that goes past the usual limits gets, and what it costs the others.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { workloads } from '../driver.js';
import { FIGURES, quantile } from '../figures.js';
import { WARDROOM } from '../names.js';
import { launch, benchPath } from '../servers.js';
import { delaysAt } from './latency.js';

const KINDS = {
  Nothing: 'nothing',
  'Too large': 'requests',
  'Bulky JSON': 'manyValues',
  'Sign-ups': 'signUps',
  Messages: 'messages',
  'New texts': 'texts',
  'Costly queries': 'costs',
  'Unread streams': 'readers',
};

const [GAMES, RATE] = [10, 200];

export async function limits(options) {
  const server = await launch(WARDROOM, { ...options, rateLimits: true, flags: ['--trust-proxy'] });
  const columns = {};
  for (const [index, [label, kind]] of Object.entries(KINDS).entries()) {
    const client = fork(benchPath('excessive-client.js'), [
      server.url,
      kind,
      `192.0.2.${index + 1}`,
    ]);
    const delays = await delaysAt(RATE, server.url, workloads.battleship, {
      ...options,
      games: GAMES,
    });
    client.send('stop');
    const [refusalMs] = await once(client, 'message');
    const figures = {
      'Others’ move to the update, p50, ms': delays[FIGURES.p50],
      'The same, p99, ms': delays[FIGURES.p99],
      'Refusals timed': refusalMs.length,
      [FIGURES.refusal]: quantile(refusalMs, 0.99) ?? 0,
      [FIGURES.peak]: (await server.usage()).peakBytes / 1e6,
    };
    columns[label] = [figures];
  }
  await server.stop();
  return { title: 'One address sends', columns };
}
