import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { httpClient, socketClient } from '../../rig/clients.ts';
import { countTo, firingGame, player, playOut } from '../../rig/operations.ts';
import { scratchDatabase } from '../../rig/scratch.ts';
import { serve, serveProcess, wardroom } from '../../rig/server.ts';

const backup = (database, target) => wardroom(['backup', '--database', database, target]).exit;

it("copies a busy server's data, on which another server plays on", async () => {
  const { url, database } = await serveProcess({ botDelay: 20 });
  const { first, second, gameId } = await firingGame(url, socketClient);
  await first.fire({ gameId, target: 'A1' });
  const busy = { mode: 'LUDO', watchOnly: true, houseBots: Array(4).fill('EASY') };
  const { game: ludo } = await first.createGame(busy);
  const target = scratchDatabase();
  expect(await backup(database, target)).toEqual({
    code: 0,
    stdout: `Copied 2 games and 2 accounts to ${target}\n`,
    stderr: '',
  });
  expect(readdirSync(dirname(target))).toEqual(['wardroom.db']);

  const restored = await serve({ database: target });
  const players = [first, second].map(({ token }) => player(socketClient(restored.url, token)));
  expect((await players[0].game(gameId)).events).toEqual((await first.game(gameId)).events);
  const [updates] = await Promise.all(players.map((each) => playOut(each, gameId)));
  expect(updates.at(-1).game.status).toBe('ENDED');
  const { events } = await player(httpClient(restored.url)).game(ludo.id);
  expect(events.map(({ version }) => version)).toEqual(countTo(events.length));
});

it('says in one line what stops it, and writes nothing', async () => {
  const { database } = await serve();
  const taken = scratchDatabase();
  writeFileSync(taken, 'Dear diary');
  const beside = (name) => join(dirname(taken), name);
  for (const [source, target, reason] of [
    [database, taken, 'exists'],
    [database, beside('no/copy.db'), 'there is no folder'],
    [beside('missing.db'), beside('copy.db'), 'it is missing or empty'],
    [taken, beside('copy.db'), 'it is no Wardroom database'],
  ]) {
    const { code, stderr } = await backup(source, target);
    expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(reason)]]);
  }
  expect([readdirSync(dirname(taken)), readFileSync(taken, 'utf8')]).toEqual([
    ['wardroom.db'],
    'Dear diary',
  ]);
});
