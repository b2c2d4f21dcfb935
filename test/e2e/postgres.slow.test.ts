import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect } from 'vitest';
import { openPostgres } from '../../db/postgres/store.ts';
import { socketClient } from '../rig/clients.ts';
import { types } from '../rig/games.ts';
import { countTo, firingGame, guest, player, playOut, versionsIn } from '../rig/operations.ts';
import { scratchDatabase, scratchFolder } from '../rig/scratch.ts';
import { program, serveProcess, wardroom } from '../rig/server.ts';
import { freePort, PASSWORD } from '../rig/servers.ts';
import { closedLater, ending, opening, storeRig } from '../rig/stores.ts';
import { it } from '../rig/with-servers.ts';

const serveOn = (database, options) =>
  wardroom(['serve', '--port', '0', '--database', database, '--bot-delay', '0'], options);

it('games that were running on SQLite are played to their end after a copy', async ({
  database,
}) => {
  const old = await serveProcess({ botDelay: 60_000 });
  const { gameId, first, second } = await firingGame(old.url, socketClient);
  const shot = { gameId, target: 'J10', requestId: 'before the move' };
  const { events } = await first.fire(shot);
  const withBot = (await first.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] })).game;
  const waiting = (await first.createGame({ mode: 'LUDO', ludo: { seats: 2 } })).game;
  const credentials = { username: 'Cy', password: 'long enough' };
  const { account } = await player(socketClient(old.url)).register(credentials);
  const { state } = await first.game(gameId);
  await old.stop('SIGKILL');
  const sqlite = new Database(old.database);
  sqlite.exec('update game_status set deadline = deadline - 86400000');
  sqlite.close();

  const copied = await wardroom(['copy', '--from', old.database, '--to', database]).exit;
  expect(copied).toMatchObject({ code: 0, stderr: '' });
  const url = await serveOn(database).url();

  const players = [first, second].map(({ token }) => player(socketClient(url, token)));
  expect((await players[0].game(gameId)).state).toEqual(state);
  expect((await players[0].fire(shot)).events).toEqual(events);
  const [updates] = await Promise.all(players.map((each) => playOut(each, gameId)));
  const { result, version } = updates.at(-1).game;
  expect([result.reason, versionsIn(updates)]).toEqual(['PLAYED_OUT', countTo(version)]);
  expect((await playOut(players[0], withBot.id)).at(-1).game.result.reason).toBe('PLAYED_OUT');
  const newcomer = await guest(url, 'Dee');
  expect((await newcomer.joinGame({ code: waiting.code })).game.status).toBe('STARTED');
  expect((await player(socketClient(url)).signIn(credentials)).account).toEqual(account);
});

const altered = (parts) => (url) => Object.assign(new URL(url), parts).href;

it.for([
  ['ECONNREFUSED', async (url) => altered({ port: await freePort() })(url)],
  ['password authentication failed', altered({ password: `not-${PASSWORD}` })],
  ['does not exist', altered({ password: '', pathname: '/no', search: `password=${PASSWORD}` })],
  ['does not support SSL', altered({ search: 'sslmode=verify-full' })],
  ['percent-encoded', (url) => url.replace(PASSWORD, `12/${PASSWORD}`)],
  ['no PostgreSQL URL', (url) => url.replace('postgres:', 'postgress:')],
])(
  'a wrong URL stops the start with one line that says "%s" and shows no password',
  async ([words, spoil], { database }) => {
    const { code, stdout, stderr } = await serveOn(await spoil(database)).exit;
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^error: .*${words}.*\n$`));
    expect(stderr).not.toContain(PASSWORD);
  },
);

it('backup names pg_dump, whose copy can be played on', async ({ postgres }) => {
  const refused = await wardroom(['backup', '--database', postgres.url, scratchDatabase()]).exit;
  const stderr = 'error: This copies SQLite files; back up PostgreSQL with pg_dump.\n';
  expect(refused).toEqual({ code: 1, stdout: '', stderr });

  const game = await (
    await storeRig(openPostgres(postgres.url, types))
  ).put(opening(['ann', 'bob']));
  const [dump, url] = [join(scratchFolder(), 'dump'), await postgres.database()];
  await program(postgres.program('pg_dump'), ['-Fc', '-f', dump, postgres.url]).exit;
  await program(postgres.program('pg_restore'), ['-d', url, dump]).exit;
  const { games } = await closedLater(openPostgres(url, types));
  expect(await games.load(game.config.id)).toEqual(game);
  expect(await games.commit(ending(game, 1))).toBe(true);
});

it("a server on SQLite loads neither PostgreSQL's client nor Redis's", async ({ database }) => {
  async function clientsLoaded(database) {
    const [spy, list] = ['spy.cjs', 'loaded'].map((name) => join(scratchFolder(), name));
    const note = `fs.writeFileSync(${JSON.stringify(list)}, Object.keys(require.cache).join())`;
    writeFileSync(spy, `const fs = require('node:fs'); process.on('exit', () => ${note});`);
    const server = serveOn(database, { env: { NODE_OPTIONS: `--require ${spy}` } });
    await guest(await server.url(), 'Ann');
    await server.stop('SIGTERM');
    return [...new Set(readFileSync(list, 'utf8').match(/(?<=node_modules\/)(pg|ioredis)(?=\/)/g))];
  }
  expect(await clientsLoaded(scratchDatabase())).toEqual([]);
  expect(await clientsLoaded(database)).toContain('pg');
});
