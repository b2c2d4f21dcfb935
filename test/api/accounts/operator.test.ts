import { expect, it as alone } from 'vitest';
import { onBothInstallations } from '../../rig/installations.ts';
import { gather, outcomeOf } from '../../rig/nodes.ts';
import { ARENA_TICKED, guest, startedGame } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';
import { ADMIN_TOKEN, at, ME, registered } from './calls.ts';

const OPERATED = { adminToken: ADMIN_TOKEN };

alone('has no operator without the flag, whatever is sent', async () => {
  const node = await serve();
  for (const adminToken of ['', 'undefined', ADMIN_TOKEN]) {
    await expect(at(node).adminRemove({ adminToken, account: 'Ada' })).rejects.toThrow(
      'no operator',
    );
  }
});

alone('logs each use and each guess, and never a secret', async () => {
  const node = await serve(OPERATED);
  const ada = await registered(node, 'Ada');
  const { code } = await at(node).adminResetPassword({ account: 'Ada' });
  await outcomeOf(at(node).adminRemove({ account: 'HardBot' }));
  await outcomeOf(at(node).adminAbort({ game: 'any', adminToken: 'nearly the secret' }));
  expect(node.logged.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'warn', action: 'reset-password', accountId: ada.id, address: '127.0.0.1' },
    { action: 'remove', target: 'HardBot', failed: 'FORBIDDEN' },
    { action: 'abort', msg: 'A wrong admin token was refused' },
  ]);
  expect(node.logged.join()).not.toMatch(new RegExp(`secret|${code}`));
});

onBothInstallations((it) => {
  it('allows ten guesses on all nodes together, and then tells nothing', async ({ install }) => {
    const { nodes } = await install({ ...OPERATED, rateLimits: true });
    const abort = (node, adminToken) =>
      outcomeOf(at(node).adminAbort({ game: 'none', adminToken }));
    const guesses = Array.from({ length: 12 }, (_, n) => abort(nodes[n % 2], `guess ${n}`));
    expect((await Promise.all(guesses)).sort()).toEqual([
      ...Array(10).fill('FORBIDDEN'),
      'RATE_LIMITED',
      'RATE_LIMITED',
    ]);
    expect(await abort(nodes[0], ADMIN_TOKEN)).toBe('RATE_LIMITED');
  });

  it('finds a guest by a name of their own, or else by id', async ({ install }) => {
    const [a, b] = (await install(OPERATED)).nodes;
    const twins = [await guest(a.url, 'Pest'), await guest(a.url, 'Pest')];
    const rename = (account, newName) => at(b).adminRename({ account, newName });
    await expect(rename('Pest', 'One')).rejects.toThrow(twins[1].id);
    expect(await outcomeOf(rename(twins[0].id, 'HardB0t'))).toBe('NAME_TAKEN');
    await rename(twins[0].id, 'One');
    await rename('Pest', 'Two');
    expect(await Promise.all(twins.map((each) => each.ask(ME)))).toMatchObject([
      { username: 'One', kind: 'GUEST' },
      { username: 'Two', kind: 'GUEST' },
    ]);
    expect(await outcomeOf(at(b).adminResetPassword({ account: 'One' }))).toBe('FORBIDDEN');
    expect(await outcomeOf(rename('Pest', 'Three'))).toBe('NOT_FOUND');
  });

  it('aborts a private game or a round that runs on another node', async ({ install }) => {
    const [a, b] = (await install(OPERATED)).nodes;
    const { ann, gameId, code } = await startedGame(a.url, undefined, { isPrivate: true });
    const round = (await ann.createGame({ mode: 'TERRITORY' })).game.id;
    const frames = gather(ann.watch(ARENA_TICKED, { gameId: round }));
    await expect.poll(() => frames.length).toBeGreaterThan(0);
    const abort = (game) => at(b).adminAbort({ game });
    expect([await abort(code.toLowerCase()), await abort(round)]).toEqual([gameId, round]);
    for (const id of [gameId, round]) {
      expect(await ann.game(id)).toMatchObject({
        status: 'ABORTED',
        isRated: false,
        result: { reason: 'ABANDONED', winner: null },
      });
    }
    await frames.ended;
    expect([await outcomeOf(abort(gameId)), await outcomeOf(abort('none'))]).toEqual([
      'WRONG_PHASE',
      'NOT_FOUND',
    ]);
  });
});
