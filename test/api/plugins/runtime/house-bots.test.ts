import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { BotPool } from '../../../../api/plugins/bot-pool.ts';
import { seedOf } from '../../../rig/fleets.ts';
import { countTo } from '../../../rig/operations.ts';
import { CONNECT_FOUR, countGame, SAME_THREAD, SEALED_BIDS } from '../../../rig/plugin-games.ts';
import { StillTime } from '../../../rig/runtime.ts';
import { scratchFolder } from '../../../rig/scratch.ts';
import {
  byPlay,
  clientAt,
  codeOf,
  onBothForms,
  onSqlite,
  playersAt,
  playSeat,
  seated,
} from './clients.ts';

/** A game whose HARD bot keeps its thread busy until `release` is called. */
function slowGame(changes) {
  const [began, released] = ['began', 'released'].map((name) => join(scratchFolder(), name));
  const hard = `({ legalMoves }) => { const fs = require('node:fs'); fs.writeFileSync(${JSON.stringify(began)}, ''); while (!fs.existsSync(${JSON.stringify(released)})); return legalMoves[0]; }`;
  return {
    file: countGame({ bots: `{ hard: ${hard} }`, ...changes }).file,
    thinks: () => expect.poll(() => existsSync(began)).toBe(true),
    release: () => writeFileSync(released, ''),
  };
}

const BOTS = { mode: 'COUNT', watchOnly: true, houseBots: ['HARD', 'HARD'] };

onBothForms((it) => {
  it('stops without waiting for a bot, which goes on after the restart', async ({ start }) => {
    const { file, thinks, release } = slowGame();
    const site = await start([file], { newPool: () => new BotPool(1) });
    const [ann] = await playersAt(site, ['Ann']);
    const ids = [await seated([ann], BOTS), await seated([ann], BOTS)];
    await thinks();
    await site.close();
    expect(site.errors()).toEqual([]);
    release();
    const visitor = clientAt((await start([file], { newPool: () => new BotPool(1) })).url());
    for (const id of ids) expect((await playSeat(visitor, id)).result.reason).toBe('PLAYED_OUT');
  });
});

onSqlite('costs no waiting bot its clock, and holds up no other game', async ({ start }) => {
  const [{ file, thinks, release }, time] = [slowGame(), new StillTime()];
  const site = await start([file, CONNECT_FOUR], { newPool: () => new BotPool(1), time });
  const [ann, bob] = await playersAt(site);
  const ids = await Promise.all(countTo(20).map(() => seated([ann], BOTS)));
  await time.pass(600_000);
  await thinks();
  const other = await seated([ann, bob], { mode: 'CONNECT_FOUR' });
  const [played] = await Promise.all([playSeat(ann, other), playSeat(bob, other)]);
  expect(played.result.reason).toBe('PLAYED_OUT');
  release();
  const reasons = async () => {
    await time.pass(0);
    return Promise.all(
      ids.map(async (id) => (await ann.look(id, 'result { reason }')).result?.reason),
    );
  };
  await expect.poll(reasons).toEqual(ids.map(() => 'PLAYED_OUT'));
});

onSqlite(
  'lets a player move or leave while a bot thinks, and drops that thought',
  async ({ start }) => {
    const thoughts = [];
    const choose = (plugin, task) =>
      new Promise((resolve) =>
        thoughts.push({ task, end: () => resolve(SAME_THREAD.choose(plugin, task)) }),
      );
    const site = await start([SEALED_BIDS], { newPool: () => ({ ...SAME_THREAD, choose }) });
    const [ann] = await playersAt(site, ['Ann']);
    const gameId = await seated([ann], { mode: 'SEALED_BIDS', seats: 2, houseBots: ['MEDIUM'] });
    await expect.poll(() => thoughts.length).toBe(1);
    await byPlay(ann, gameId, { move: 'fold' });
    thoughts[0].end();
    await expect.poll(() => thoughts[1]?.task.view.players[0].hasBid).toBe(true);
    const { game } = await ann.call('leaveGame', { gameId });
    thoughts[1].end();
    await site.servers[0].services.runtime.idle();
    expect([(await ann.look(gameId)).version, site.errors()]).toEqual([game.version, []]);
  },
);

onSqlite(
  'plays the same games from the same seeds, on any number of threads',
  async ({ start }) => {
    async function gamesOn(pool) {
      const site = await start([CONNECT_FOUR, SEALED_BIDS], { newPool: () => pool });
      const { accounts, runtime } = site.servers[0].services;
      const { account } = await accounts.signInAsGuest('Host', '');
      const play = async ([mode, seats], index) => {
        const players = Array(seats).fill('MEDIUM');
        const terms = { terms: { mode, seats }, players, seed: seedOf(index) };
        const { id } = await runtime.lobby.arrange({ ...account, address: '' }, terms);
        return (await playSeat(clientAt(site.url()), id)).view;
      };
      const tables = [
        ['CONNECT_FOUR', 2],
        ['CONNECT_FOUR', 2],
        ['SEALED_BIDS', 4],
        ['SEALED_BIDS', 3],
      ];
      const views = await Promise.all(tables.map(play));
      await site.close();
      return views;
    }
    const views = await gamesOn(SAME_THREAD);
    expect(views[0]).not.toEqual(views[1]);
    expect(await gamesOn(new BotPool(2))).toEqual(views);
  },
);

onSqlite('seats no bot that would have to see the hidden state', async ({ start }) => {
  const [ann] = await playersAt(await start([countGame({ view: '() => ({})' }).file]), ['Ann']);
  expect(await ann.ask('{ modes(onlyPlugins: true) { botLevels } }')).toEqual([
    { botLevels: ['EASY'] },
  ]);
  expect(await codeOf(seated([ann], BOTS))).toBe('BAD_INPUT');
});
