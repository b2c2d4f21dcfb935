// How many moves a second a server makes in a turn-based game, when no player waits.
import { setTimeout as sleep } from 'node:timers/promises';
import { drive, workloads } from '../driver.js';
import { alternate, FIGURES, quantile, rounded } from '../figures.js';
import { BOARDGAME, RELAY, WARDROOM } from '../names.js';
import { battleshipOn, connectFourOn } from '../peers/peers.js';
import { benchPath, launch } from '../servers.js';

export async function throughput(server, workload, { games, seconds }) {
  let delays = [];
  const stop = await drive(server.url, workload, games, (ms) => delays.push(ms));
  const before = await server.usage();
  const driverBefore = process.cpuUsage();
  delays = [];
  await sleep(seconds * 1000);
  const after = await server.usage();
  const driver = process.cpuUsage(driverBefore);
  stop();
  if (delays.length === 0) throw new Error(`No move was made in ${seconds} s.`);

  return {
    [FIGURES.moves]: (delays.length * 1000) / (after.at - before.at),
    [FIGURES.cpu]: (after.cpuMicros - before.cpuMicros) / delays.length,
    'Driver CPU a move, µs': (driver.user + driver.system) / delays.length,
    [FIGURES.p50]: quantile(delays, 0.5),
    [FIGURES.p99]: quantile(delays, 0.99),
    [FIGURES.peak]: after.peakBytes / 1e6,
  };
}

export async function throughputOn(name, workload, options) {
  const server = await launch(name, options);
  const figures = await throughput(server, workload, options);
  await server.stop();
  return figures;
}

export const moves = async (options) => ({
  title: `${rounded(options.games)} games of Battleship at once`,
  columns: await alternate(options.servers, options, async (name) =>
    throughputOn(name, await battleshipOn(name), options),
  ),
});

export async function ludo(options) {
  const names = options.servers.filter((name) => name === WARDROOM || name === RELAY);
  return {
    title: `${rounded(options.games)} games of Ludo for four at once`,
    columns: await alternate(names, options, (name) => throughputOn(name, workloads.ludo, options)),
  };
}

export async function plugin(options) {
  const names = options.servers.filter((name) => name === WARDROOM || name === BOARDGAME);
  const flags = ['--game', benchPath('../../docs/examples/games/connect-four.ts')];
  return {
    title: `${rounded(options.games)} games of Connect Four at once`,
    columns: await alternate(names, options, async (name) =>
      throughputOn(name, await connectFourOn(name), { ...options, flags }),
    ),
  };
}

export async function crowd(options) {
  const counts = new Map([1, 10].map((n) => [`${rounded(n * options.games)} games`, n]));
  return {
    title: 'Ten times the games at once',
    columns: await alternate([...counts.keys()], options, (label) => {
      const games = counts.get(label) * options.games;
      return throughputOn(WARDROOM, workloads.battleship, { ...options, games });
    }),
  };
}
