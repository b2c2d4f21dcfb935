// Whether a server slows down as finished games pile up.
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fillArchive, playSample } from '../archive.js';
import { connect, guestTokens, many } from '../client.js';
import { workloads } from '../driver.js';
import { alternate, FIGURES, quantile, rounded } from '../figures.js';
import { WARDROOM } from '../names.js';
import { CREATE } from '../protocol.js';
import { folder, launch } from '../servers.js';
import { throughput } from './turns.js';

const SIZES = [10_000, 100_000];
const PAGE = 20;
const WARM_UP_READS = 30;
const READS = 40;

const LISTED =
  'edges { node { id mode status openSeats players { seat username account { kind } } result { winner { seat } } } }';
const FINISHED = `games(onlyFinished: true, first: ${PAGE}) { ${LISTED} }`;

/** For each figure a query, and the list in its answer, which must be a full page. */
const QUERIES = {
  [FIGURES.lobby]: {
    query: `{ games(status: INITIALIZED, first: ${PAGE}) { ${LISTED} } }`,
    list: ({ games }) => games.edges,
  },
  [FIGURES.history]: {
    query: `{ me { ${FINISHED} } }`,
    list: ({ me }) => me.games.edges,
  },
  [FIGURES.everyonesHistory]: { query: `{ ${FINISHED} }`, list: ({ games }) => games.edges },
  [FIGURES.leaderboard]: {
    query: `{ leaderboard(mode: BATTLESHIP, first: ${PAGE}) { rating wins account { username } } }`,
    list: ({ leaderboard }) => leaderboard,
  },
};

async function timeQuery(reader, { query, list }) {
  const times = [];
  for (let read = 0; read < WARM_UP_READS + READS; read++) {
    const start = performance.now();
    const { length } = list(await reader.ask(query));
    times.push(performance.now() - start);
    if (length !== PAGE) throw new Error(`A page has ${length} entries, not ${PAGE}: ${query}`);
  }
  return quantile(times.slice(WARM_UP_READS), 0.5);
}

async function timeQueries(url, token) {
  const host = await connect(url, (await guestTokens(url, 1))[0]);
  await many(PAGE, () => host.ask(CREATE));
  const reader = await connect(url, token);
  const figures = {};
  for (const [figure, reading] of Object.entries(QUERIES)) {
    figures[figure] = await timeQuery(reader, reading);
  }
  for (const client of [host, reader]) client.close();
  return figures;
}

async function measure(database, token, options) {
  const server = await launch(WARDROOM, { ...options, database });
  const readings = await timeQueries(server.url, token);
  const played = await throughput(server, workloads.battleship, options);
  await server.stop();
  return {
    [FIGURES.moves]: played[FIGURES.moves],
    [FIGURES.cpu]: played[FIGURES.cpu],
    ...readings,
    [FIGURES.start]: server.startMs,
    'The database, MB': statSync(database).size / 1e6,
  };
}

export async function stored(options) {
  const sample = join(folder, 'sample.db');
  const token = await playSample(sample);
  const databases = new Map();
  for (const games of SIZES) {
    const database = join(folder, `${games}.db`);
    fillArchive(database, sample, games);
    databases.set(`${rounded(games)} stored`, database);
  }
  const columns = await alternate([...databases.keys()], options, (label) =>
    measure(databases.get(label), token, options),
  );
  for (const database of databases.values()) rmSync(database);
  return { title: 'Finished games in the database', columns };
}
