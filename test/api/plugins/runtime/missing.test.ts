import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { gather, it as withNodes } from '../../../rig/nodes.ts';
import { CONNECT_FOUR, countGame, gamesWith, SEALED_BIDS } from '../../../rig/plugin-games.ts';
import { scratchFolder } from '../../../rig/scratch.ts';
import { serve } from '../../../rig/server.ts';
import { byPlay, clientAt, codeOf, onBothForms, playersAt, playSeat, seated } from './clients.ts';

const LISTS = `{
  games { edges { node { mode } } }
  finished: games(onlyFinished: true) { edges { node { mode } } }
  me { games { edges { node { mode } } } ratings { mode } unlocks }
  leaderboard(mode: BATTLESHIP) { mode }
}`;

onBothForms((it) => {
  it('runs without a plug-in, whose games wait and then go on', async ({ start }) => {
    const { file } = countGame();
    const first = await start([file], { botDelay: 60_000 });
    let [ann, bob] = await playersAt(first);
    const moveTo = (site) =>
      ([ann, bob] = [ann, bob].map(({ token }) => clientAt(site.url(), token)));
    const over = await seated([ann, bob], { mode: 'COUNT' });
    await Promise.all([playSeat(ann, over), playSeat(bob, over)]);
    const { game: table } = await ann.call('createGame', { mode: 'COUNT' });
    await seated([ann, bob], { mode: 'BATTLESHIP' });
    const withBot = await seated([ann], { mode: 'COUNT', seat: 2, houseBots: ['MEDIUM'] });
    const running = await seated([ann, bob], { mode: 'COUNT', turnSeconds: 2 });
    const { deadline } = await ann.look(running, 'deadline');
    await first.close();

    const without = await start([]);
    moveTo(without);
    const turns = gather(ann.watch('subscription { myTurns { game { mode } } }'));
    const edges = [{ node: { mode: 'BATTLESHIP' } }];
    expect(await ann.send(LISTS)).toMatchObject({
      data: {
        games: { edges },
        finished: { edges: [] },
        me: { games: { edges }, ratings: [] },
        leaderboard: [],
      },
    });
    await expect.poll(() => [...turns]).toEqual([{ game: edges[0].node }]);
    const calls = [
      ann.look(over),
      byPlay(ann, running, { move: 'add' }),
      bob.call('leaveGame', { gameId: running }),
      bob.call('joinGame', { code: table.code }),
      bob.call('rematch', { gameId: over }),
    ];
    expect(await Promise.all(calls.map(codeOf))).toEqual(calls.map(() => 'UNAVAILABLE'));
    await expect.poll(() => Date.now()).toBeGreaterThan(Date.parse(deadline) + 100);
    expect(without.errors()).toEqual([]);
    await without.close();

    moveTo(await start([file]));
    const ends = [playSeat(ann, running), playSeat(bob, running), playSeat(ann, withBot)];
    for (const { result } of await Promise.all(ends)) expect(result.reason).toBe('PLAYED_OUT');
    expect((await bob.call('joinGame', { code: table.code })).game.status).toBe('STARTED');
    expect(await bob.ask('{ me { ratings { games } } }')).toEqual({ ratings: [{ games: 1 }] });
  });
});

const OTHER_GAMES = 'another node runs with other games';

withNodes('lets nodes run together only with the same games', async ({ database }) => {
  const node = (files) => serve({ database, games: gamesWith(files) });
  const [one, edited] = [countGame(), countGame({ title: `'Edited'` })].map(({ file }) => [file]);
  for (const [running, joining] of [
    [[], one],
    [one, []],
    [one, edited],
    [one, [...one, SEALED_BIDS]],
  ]) {
    const first = await node(running);
    await expect(node(joining)).rejects.toThrow(OTHER_GAMES);
    expect((await fetch(`${first.url}/readyz`)).status).toBe(200);
    await first.close();
  }

  const copy = join(scratchFolder(), 'renamed.ts');
  copyFileSync(CONNECT_FOUR, copy);
  const same = await Promise.all([node([CONNECT_FOUR, SEALED_BIDS]), node([SEALED_BIDS, copy])]);
  await Promise.all(same.map((each) => each.close()));

  const outcomes = await Promise.allSettled([[], one, edited].map(node));
  const refusals = outcomes.flatMap(({ reason }) => reason?.message ?? []);
  expect(refusals).toEqual([1, 2].map(() => expect.stringContaining(OTHER_GAMES)));
});
