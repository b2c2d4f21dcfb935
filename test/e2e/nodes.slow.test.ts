import fc from 'fast-check';
import { expect } from 'vitest';
import { httpClient } from '../rig/clients.ts';
import { checkPart, Crowd } from '../rig/crowd.ts';
import { at, firingAcross, gather, outcomeOf, anonymousAt } from '../rig/nodes.ts';
import { ARENA_TICKED, guest } from '../rig/operations.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { wardroom } from '../rig/server.ts';
import { ask, freePort, PASSWORD } from '../rig/servers.ts';
import { it } from '../rig/with-servers.ts';

const { seed } = fc.readConfigureGlobal();

const serveOn = (database, redis) =>
  wardroom([
    ...['serve', '--port', '0', '--bot-delay', '0', '--no-rate-limits'],
    ...['--database', database, '--redis', redis],
  ]);

async function startNode(database, redis) {
  const running = serveOn(database, redis);
  return { ...running, url: await running.url() };
}

/** A round that runs on the first node, is steered from the second and watched from the third. */
async function roundAcross(home, ...others) {
  const [host, runner, viewer] = await Promise.all(
    [home, ...others].map(({ url }) => guest(url, 'Guest')),
  );
  const territory = { size: 25, bots: 2, speed: 1, roundSeconds: 3600 };
  const { id: gameId } = (await host.createGame({ mode: 'TERRITORY', territory })).game;
  await runner.joinGame({ gameId });
  const frames = gather(viewer.watch(ARENA_TICKED, { gameId }));
  const steerAt = (node) =>
    outcomeOf(at(node, runner, httpClient).steer({ gameId, direction: 'UP' }));
  async function isRunning() {
    const count = frames.length;
    await expect.poll(() => frames.length).toBeGreaterThan(count + 1);
    await expect.poll(() => steerAt(others[0])).toBe('OK');
  }
  await isRunning();
  const statusAt = async (node) => (await anonymousAt(node).game(gameId)).status;
  return { frames, steerAt, statusAt, isRunning };
}

it(
  'three nodes lose nothing when one dies, one freezes, and Redis and PostgreSQL restart',
  { timeout: 600_000 },
  async ({ postgres, redis }) => {
    const database = await postgres.database();
    const start = () => startNode(database, redis.url);
    const nodes = await Promise.all([start(), start(), start()]);
    let turn = 0;
    const crowd = new Crowd(() => nodes[turn++ % nodes.length].url, seed);
    await crowd.answered(100);

    const doomed = await roundAcross(...nodes);
    await nodes.shift().stop('SIGKILL');
    await doomed.frames.ended;
    expect(await doomed.statusAt(nodes[0])).toBe('ABORTED');
    nodes.push(await start());
    await crowd.answered(100);

    const [sleeper, awake] = nodes;
    const stalled = await roundAcross(...nodes);
    const duel = await firingAcross([sleeper, sleeper], { turnSeconds: 3600 });
    const shot = { gameId: duel.gameId, target: 'A1' };
    process.kill(sleeper.pid, 'SIGSTOP');
    const overtaken = outcomeOf(duel.first.fire({ ...shot, target: 'A2' }));
    const { game } = await at(awake, duel.first).fire(shot);
    const reading = duel.second.game(duel.gameId);
    await stalled.frames.ended;
    process.kill(sleeper.pid, 'SIGCONT');
    expect(await overtaken).toBe('NOT_YOUR_TURN');
    expect((await reading).version).toBe(game.version);
    expect(await stalled.steerAt(sleeper)).toBe('WRONG_PHASE');
    expect(await stalled.statusAt(sleeper)).toBe('ABORTED');
    await crowd.answered(100);

    const lasting = await roundAcross(...nodes.toReversed());
    await redis.stop();
    await crowd.answered(40);
    await redis.start();
    await lasting.isRunning();
    await crowd.answered(100);

    await postgres.stop();
    for (const { url } of nodes) expect((await fetch(`${url}/readyz`)).status).toBe(503);
    await postgres.start();
    await crowd.answered(100);
    await crowd.finish();
    await lasting.isRunning();

    for (const { parts } of crowd.games) await Promise.all(parts.map(checkPart));
    expect(new Set(crowd.games.map(({ mode }) => mode)).size).toBe(4);
    const [stored] = await ask(
      database,
      `select (select count(*)::int from game_status join accounts a on a.id = host where kind = 'BOT') games,
        (select sum(games)::int from ratings join accounts on id = account where kind = 'BOT') seats`,
    );
    const seats = crowd.games.flatMap(({ parts }) => parts).length;
    expect(stored).toEqual({ games: crowd.games.length, seats });

    for (const { code, stderr } of await Promise.all(nodes.map((node) => node.stop('SIGTERM')))) {
      const faults = stderr.match(/(?<="err":\{"type":")\w+/g) ?? [];
      expect([code, faults.filter((type) => type !== 'PostgresFailure')], stderr).toEqual([0, []]);
      expect(stderr).not.toContain(PASSWORD);
    }
  },
);

it('a wrong --redis stops the start with one line that shows no password', async ({
  database,
  redis,
}) => {
  const altered = (parts) => Object.assign(new URL(redis.url), parts).href;
  const cases = [
    [database, altered({ port: await freePort() }), 'ECONNREFUSED'],
    [database, altered({ password: `not-${PASSWORD}` }), 'WRONGPASS'],
    [database, altered({ pathname: '/99' }), 'out of range'],
    [database, redis.url.replace(PASSWORD, `12/${PASSWORD}`), 'no Redis URL'],
    [scratchDatabase(), redis.url, 'cannot share a SQLite file'],
  ];
  const runs = cases.map(([store, url, words]) => [serveOn(store, url).exit, words]);
  for (const [exit, words] of runs) {
    const { code, stdout, stderr } = await exit;
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^error: .*${words}.*\n$`));
    expect(stderr).not.toContain(PASSWORD);
  }
});
