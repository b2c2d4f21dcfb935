// What visitors who only look at the home page cost those who play and sign in.
import { randomUUID, scrypt } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { connect, guestTokens, many } from '../client.js';
import { drive, workloads } from '../driver.js';
import { alternate, FIGURES, quantile, rounded } from '../figures.js';
import { fixedRate } from '../fixed-rate.js';
import { openPage } from '../home-page.js';
import { BARE_SOCKETS, HASHING, NEW_PAGES, NO_PAGES, RELEASED_PAGES, WARDROOM } from '../names.js';
import { CREATE, JOIN, LEAVE } from '../protocol.js';
import { folder, launch } from '../servers.js';
import { openTables } from '../table.js';
import { delaysAt } from './latency.js';

const REGISTER = 'mutation ($input: CredentialsInput!) { register(input: $input) { token } }';
const SIGN_IN = 'mutation ($input: CredentialsInput!) { signIn(input: $input) { token } }';

const GAMES = 20;
const SHOTS_A_SECOND = 200;
const SIGN_INS = 9;
const CLASS = 40;

const newCredentials = () => ({
  input: { username: randomUUID().slice(0, 18), password: 'a password' },
});

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Gives a function that closes them. */
async function openPages(client, url, tokens) {
  const pages = await many(tokens.length, (index) => openPage(client, url, tokens[index]));
  await Promise.all(pages.map(({ loaded }) => loaded));
  return () => pages.forEach((page) => page.close());
}

/** Each second one game ends, and another opens and starts. Gives a function that stops that. */
async function startAndEndGames(url) {
  const [{ players, close }] = await openTables(url, 1);
  let gameId;
  let round;
  async function next() {
    if (gameId) await players[0].ask(LEAVE, { input: { gameId } });
    gameId = (await players[0].ask(CREATE)).createGame.game.id;
    await players[1].ask(JOIN, { gameId });
  }
  const timer = setInterval(() => (round = round?.then(next) ?? next()), 1000);
  return async () => {
    clearInterval(timer);
    await round;
    close();
  };
}

async function besidePages(client, options) {
  const server = await launch(WARDROOM, options);
  const { url } = server;
  const person = await connect(url);
  const credentials = newCredentials();
  await person.ask(REGISTER, credentials);
  const tokens = client === NO_PAGES ? [] : await guestTokens(url, options.pages);
  const closePages = await openPages(client, url, tokens);
  const stopGames = await startAndEndGames(url);

  const window = { games: GAMES, seconds: 2 * options.seconds };
  const delays = await delaysAt(SHOTS_A_SECOND, url, workloads.battleship, window);
  const before = await server.usage();
  await sleep(options.seconds * 1000);
  const after = await server.usage();
  const signIns = [];
  while (signIns.length < SIGN_INS)
    signIns.push(await timed(() => person.ask(SIGN_IN, credentials)));

  await stopGames();
  closePages();
  person.close();
  await server.stop();
  return {
    [FIGURES.p99]: delays[FIGURES.p99],
    [FIGURES.p50]: delays[FIGURES.p50],
    [FIGURES.signIn]: quantile(signIns, 0.5),
    'Server CPU with nobody moving, %':
      (after.cpuMicros - before.cpuMicros) / (after.at - before.at) / 10,
  };
}

export const home = async (options) => ({
  title: `${rounded(options.pages)} idle pages`,
  columns: await alternate([NO_PAGES, NEW_PAGES, RELEASED_PAGES], options, (client) =>
    besidePages(client, options),
  ),
});

/** As api/accounts/passwords.ts does it: two at a time, at the same cost. */
async function hashAlone() {
  const start = performance.now();
  const times = [];
  async function half() {
    for (let count = 0; count < CLASS / 2; count++) {
      await promisify(scrypt)('a password', randomUUID(), 32, { N: 2 ** 14, r: 8, p: 5 });
      times.push(performance.now() - start);
    }
  }
  await Promise.all([half(), half()]);
  return times;
}

async function registerInClass(options) {
  const server = await launch(WARDROOM, options);
  const { url } = server;
  const { scheduleOf, start } = fixedRate(GAMES);
  const stopBots = await drive(url, workloads.battleship, GAMES, () => {}, scheduleOf);
  const stopShots = new AbortController();
  start(SHOTS_A_SECOND, SHOTS_A_SECOND * 120, stopShots.signal);
  const stopGames = await startAndEndGames(url);
  const closePages = await openPages(NEW_PAGES, url, await guestTokens(url, CLASS));
  const pupils = await many(CLASS, () => connect(url));

  const times = await Promise.all(
    pupils.map((pupil) => timed(() => pupil.ask(REGISTER, newCredentials()))),
  );

  stopShots.abort();
  await stopGames();
  for (const stop of [stopBots, closePages, ...pupils.map(({ close }) => close)]) stop();
  await server.stop();
  return times;
}

export const classroom = async (options) => ({
  title: `${CLASS} registrations at once, beside ${GAMES} games`,
  columns: await alternate([WARDROOM, HASHING], options, async (name) => {
    const times = await (name === HASHING ? hashAlone() : registerInClass(options));
    return {
      [FIGURES.lastRegistration]: quantile(times, 1),
      'The first registration, ms': quantile(times, 0),
    };
  }),
});

export async function restart(options) {
  const count = Math.round(options.pages * 1.5);
  const database = join(mkdtempSync(join(folder, 'restart-')), 'wardroom.db');
  const first = await launch(WARDROOM, { database });
  const tokens = await guestTokens(first.url, count);
  const stop = await drive(first.url, workloads.battleship, GAMES, () => {});
  stop();
  await first.stop();

  return {
    title: `${rounded(count)} pages after a restart`,
    columns: await alternate([BARE_SOCKETS, NEW_PAGES, RELEASED_PAGES], options, async (client) => {
      const server = await launch(WARDROOM, { ...options, database });
      const before = await server.usage();
      const close = await openPages(client, server.url, tokens);
      const after = await server.usage();
      close();
      await server.stop();
      return {
        [FIGURES.allBack]: after.at - before.at,
        'Server CPU a page, µs': (after.cpuMicros - before.cpuMicros) / count,
      };
    }),
  };
}
