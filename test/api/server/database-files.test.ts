import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { LARGE_LOG_BYTES } from '../../../db/sqlite/connection.ts';
import { backUp } from '../../../db/sqlite/files/backup.ts';
import { httpClient } from '../../rig/clients.ts';
import { outcomeOf } from '../../rig/nodes.ts';
import { firingGame } from '../../rig/operations.ts';
import { scratchDatabase } from '../../rig/scratch.ts';
import { serve } from '../../rig/server.ts';

const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;

function versionIn(file) {
  const sqlite = new Database(file, { fileMustExist: true });
  expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
  const version = sqlite.prepare('select version from game_status').pluck().get();
  sqlite.close();
  return version;
}

/** The game is at version 6, and `backup` has it at 5. */
async function playing(options) {
  const server = await serve(options);
  const { first, second, gameId } = await firingGame(server.url, httpClient);
  const backup = scratchDatabase();
  backUp(server.database, backup);
  await first.fire({ gameId, target: 'A1' });
  return {
    server,
    file: server.database,
    backup,
    fire: (target = 'A1') => second.fire({ gameId, target }),
  };
}

/** Checks that not one more move is acknowledged, and that the log says why. */
async function expectLoss({ server, fire }, reason) {
  expect(await outcomeOf(fire())).toBe('UNAVAILABLE');
  await expect.poll(() => readiness(server)).toBe(503);
  const lines = server.logged.filter((line) => line.includes('changed under the server'));
  expect(lines).toEqual([expect.stringContaining(reason)]);
  await server.close();
}

function rescued(file) {
  const name = readdirSync(dirname(file)).find((each) => each.includes('.rescued-'));
  return join(dirname(file), name);
}

it('saves a database that was deleted, and leaves no log for the next one', async () => {
  const game = await playing();
  rmSync(game.file);
  await expectLoss(game, `${game.file} was deleted or replaced`);
  expect([existsSync(game.file), existsSync(`${game.file}-wal`)]).toEqual([false, false]);
  expect(versionIn(rescued(game.file))).toBe(6);
});

it.each(['-wal', '-shm'])('loses no move when FILE%s is deleted', async (suffix) => {
  const game = await playing();
  rmSync(game.file + suffix);
  await expectLoss(game, `${game.file}${suffix} was deleted or replaced`);
  expect([versionIn(game.file), versionIn(rescued(game.file))]).toEqual([6, 6]);
});

it.each([
  ['moved', renameSync, 'was deleted or replaced'],
  ['copied', copyFileSync, 'was overwritten'],
])('leaves a backup as it is that was %s into its place', async (_, put, reason) => {
  const game = await playing();
  const bytes = readFileSync(game.backup);
  put(game.backup, game.file);
  await expectLoss(game, `${game.file} ${reason}`);
  expect(readFileSync(game.file).equals(bytes)).toBe(true);
  expect(versionIn(game.file)).toBe(5);
});

it('notices a log that was emptied', async () => {
  const game = await playing();
  truncateSync(`${game.file}-wal`);
  await expectLoss(game, `${game.file}-wal was overwritten`);
});

it('notices with nobody playing, and when the whole folder has gone', async () => {
  const { server, file } = await playing();
  rmSync(dirname(file), { recursive: true });
  await expect.poll(() => server.logged.join()).toContain('its data could not be saved');
  expect(await outcomeOf(httpClient(server.url).ask('{ games { edges { cursor } } }'))).toBe(
    'UNAVAILABLE',
  );
});

it.each(['pragma wal_checkpoint(passive)', 'pragma wal_checkpoint(truncate)', 'vacuum', 'analyze'])(
  "takes another program's %s for no damage",
  async (statement) => {
    const { server, file, fire } = await playing();
    new Database(file).exec(statement).exec('pragma wal_checkpoint(truncate)').close();
    expect([await outcomeOf(fire()), await readiness(server), server.logged]).toEqual([
      'OK',
      200,
      [],
    ]);
  },
);

it('warns of a log that a reader keeps growing, shows its size, and shrinks it afterwards', async () => {
  const { server, file, fire } = await playing({ metricsPort: 0 });
  const shownBytes = async () =>
    Number(/^wardroom_wal_bytes (\d+)/m.exec(await (await fetch(server.metricsUrl)).text())[1]);
  // On a busy machine the large write below stalls the server, which logs that too.
  const aboutLog = () => server.logged.filter((line) => line.includes('write-ahead log'));
  const reader = new Database(file).exec('begin; select * from events');
  new Database(file)
    .exec(`pragma synchronous = off; create table filler as select zeroblob(${LARGE_LOG_BYTES})`)
    .close();
  await expect.poll(shownBytes).toBeGreaterThan(LARGE_LOG_BYTES);
  await fire();
  expect(aboutLog()).toEqual([expect.stringContaining('keeps growing')]);
  reader.close();
  await expect.poll(shownBytes).toBe(0);
  expect([statSync(`${file}-wal`).size, aboutLog()[1]]).toEqual([
    0,
    expect.stringContaining('has shrunk'),
  ]);
  expect(await readiness(server)).toBe(200);
});
