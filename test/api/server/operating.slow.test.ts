import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { health, httpClient, socketClient } from '../../rig/clients.ts';
import { WATER } from '../../rig/fleets.ts';
import { countTo, firingGame, GAME_UPDATED, player, versionsIn } from '../../rig/operations.ts';
import { serveProcess } from '../../rig/server.ts';

/** Each makes the database refuse writes, and gives the way to end that. */
const outages = {
  'a locked database'({ database }) {
    const other = new Database(database).exec('begin immediate');
    return () => other.close();
  },
  // To SQLite, a limit on the size of the server's files is a disk with no room.
  'a full disk'({ database, pid }) {
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${pid()}`, `--fsize=${bytes}:`]);
    limit(statSync(`${database}-wal`).size + 1000);
    return () => limit('unlimited');
  },
};

describe.each(Object.keys(outages))('%s', (outage) => {
  it('is UNAVAILABLE and not ready, loses nothing, and play goes on after it', async ({ skip }) => {
    skip(outage === 'a full disk' && process.platform !== 'linux', 'It needs prlimit.');
    const server = await serveProcess();
    const { first, second, gameId } = await firingGame(server.url, socketClient);
    const updates = second.watch(GAME_UPDATED, { gameId });
    await updates.next();
    expect(await health(server.url)).toEqual([200, 200]);

    const end = outages[outage](server);
    const shot = { gameId, target: WATER[0], requestId: 'once' };
    for (let tries = 0; tries < 3; tries++) {
      await expect(first.fire(shot)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    }
    expect(await health(server.url)).toEqual([200, 503]);
    expect((await first.game(gameId)).version).toBe(5);

    end();
    expect(await health(server.url)).toEqual([200, 200]);
    await first.fire(shot);
    expect(versionsIn([(await updates.next()).value.data.gameUpdated])).toEqual([6]);
    const { stderr } = await server.stop();
    expect(stderr.match(/takes no writes|takes writes again/g)).toEqual([
      'takes no writes',
      'takes writes again',
    ]);
    await server.start();
    const { events } = await player(httpClient(server.url)).game(gameId);
    expect(events.map(({ version }) => version)).toEqual(countTo(6));
  });
});
