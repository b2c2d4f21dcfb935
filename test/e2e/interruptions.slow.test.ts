import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { firingAcross, gather, it, outcomeOf } from '../rig/nodes.ts';
import { ARENA_TICKED, GAME_UPDATED } from '../rig/operations.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { wardroom } from '../rig/server.ts';
import { ask } from '../rig/servers.ts';

const HOUR = 3_600_000;

async function start(flags, count, stepMs = 0) {
  const env = {
    NODE_OPTIONS: `--import ${packageFile('test', 'rig', 'set-clock.js')}`,
    WARDROOM_TEST_STEP: `${stepMs}`,
  };
  const running = Array.from({ length: count }, () =>
    wardroom(['serve', '--port', '0', '--no-rate-limits', ...flags], { env }),
  );
  const nodes = await Promise.all(
    running.map(async (each) => ({ ...each, url: await each.url() })),
  );
  return [nodes[0], nodes.at(-1)];
}

const signal = (nodes, name) => new Set(nodes).forEach(({ pid }) => process.kill(pid, name));

const installations = {
  SQLite: it.extend({
    install: ({ task }, use) =>
      use(task && ((stepMs) => start(['--database', scratchDatabase()], 1, stepMs))),
  }),
  'two nodes': it.extend({
    install: ({ database, redis }, use) =>
      use((stepMs) => start(['--database', database, '--redis', redis.url], 2, stepMs)),
  }),
};

/** Moves a clock under a turn of 4 s and a round of 8 s, and checks that both go on and end. */
async function expectLengthsKept(nodes, moveClock) {
  const { gameId, first, second } = await firingAcross(nodes, { turnSeconds: 4 });
  const territory = { size: 25, bots: 1, roundSeconds: 8 };
  const round = (await first.createGame({ mode: 'TERRITORY', territory })).game;
  const frames = gather(second.watch(ARENA_TICKED, { gameId: round.id }));
  const [turn, standings] = [gameId, round.id].map((id) =>
    gather(second.watch(GAME_UPDATED, { gameId: id })),
  );
  await expect.poll(() => frames.length).toBeGreaterThan(1);
  await moveClock();
  await sleep(2000);
  expect((await first.game(gameId)).status).toBe('STARTED');
  await Promise.all([turn.ended, standings.ended]);
  const reasons = [turn, standings].map((updates) => updates.at(-1).game.result.reason);
  expect(reasons).toEqual(['TIMED_OUT', 'PLAYED_OUT']);
  expect(frames.at(-1).number).toBeGreaterThan(40);
}

describe.each(Object.entries(installations))('on %s', (_, it) => {
  it('a freeze costs no turn, and the clocks run again after it', async ({ install }) => {
    const nodes = await install();
    const [played, idle] = await Promise.all(
      [3, 3].map((turnSeconds) => firingAcross(nodes, { turnSeconds })),
    );
    const updates = gather(idle.second.watch(GAME_UPDATED, { gameId: idle.gameId }));
    await expect.poll(() => updates.length).toBe(1);
    signal(nodes, 'SIGSTOP');
    const shot = outcomeOf(played.first.fire({ gameId: played.gameId, target: 'A1' }));
    await sleep(7000);
    signal(nodes, 'SIGCONT');
    const thawedAt = Date.now();
    expect(await shot).toBe('OK');
    await updates.ended;
    const { result, lastChange } = updates.at(-1).game;
    expect(result.reason).toBe('TIMED_OUT');
    expect(Date.parse(lastChange)).toBeGreaterThanOrEqual(thawedAt + 3000);
    expect(nodes[0].output.stderr).toContain('was frozen');
  });

  it.for([HOUR, -HOUR])("one server's clock is set on by %i ms", async (ms, { install }) => {
    const nodes = await install(ms);
    await expectLengthsKept(nodes, () => signal([nodes[0]], 'SIGUSR2'));
  });
});

installations['two nodes'].for([HOUR, -HOUR])(
  "PostgreSQL's clock is set on by %i ms",
  async (ms, { install, database }) => {
    const shiftedBy = (shift) => `
      create or replace function pg_catalog.clock_timestamp() returns timestamptz
      language plpgsql as $$ begin return real_clock() + interval '${shift} ms'; end $$`;
    await ask(database, 'alter function clock_timestamp rename to real_clock');
    await ask(database, shiftedBy(0));
    const nodes = await install();
    await expectLengthsKept(nodes, () => ask(database, shiftedBy(ms)));
    const { first } = await firingAcross(nodes);
    const ahead = Date.parse(await first.ask('{ now }')) - Date.now();
    expect(Math.round(ahead / HOUR)).toBe(ms / HOUR);
  },
);

installations['two nodes'].for(['SIGKILL', 'SIGSTOP'])(
  'a turn that ran when one node got %s starts afresh, so that its player can reconnect',
  async (name, { install }) => {
    const [a, b] = await install();
    const { game, gameId, second } = await firingAcross([b, b], { turnSeconds: 7 });
    const updates = gather(second.watch(GAME_UPDATED, { gameId }));
    await sleep(1500);
    signal([a], name);
    await expect.poll(() => updates.length).toBe(2);
    expect(updates[1].game).toMatchObject({ status: 'STARTED', version: game.version });
  },
);
