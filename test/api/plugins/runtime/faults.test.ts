import { expect } from 'vitest';
import { BotPool } from '../../../../api/plugins/bot-pool.ts';
import { CONNECT_FOUR, countGame } from '../../../rig/plugin-games.ts';
import { byPlay, codeOf, onBothForms, onSqlite, playersAt, seated } from './clients.ts';

const ADD = { move: 'add' };

const reasonOf = async (client, id) => (await client.look(id, 'result { reason }')).result?.reason;

/** Throws once the first move is made. */
const failing = (name, otherwise) => `(state) => (state.count ? state.none.${name} : ${otherwise})`;

const FAULTS = {
  play: ['play', '(state) => { state.none.more++; }', 'Cannot read properties'],
  legal: ['legal', failing('legal', '[{}]'), "reading 'legal'"],
  result: ['result', failing('result', 'null'), "reading 'result'"],
  toAct: ['toAct', '({ count }) => (count ? [] : [1])', 'toAct returned []'],
  view: ['view', failing('view', 'state'), "reading 'view'"],
  text: ['text', failing('text', `''`), "reading 'text'"],
  board: ['board', failing('board', '[]'), "reading 'board'"],
  setup: ['setup', '({ none }) => none.setup', 'Cannot read properties'],
  'a result that writes': ['result', '(state) => { if (state.count) state.count++; }', 'read only'],
  'a state with a Set': ['play', '(state) => { state.seen = new Set(); }', 'state.seen is a Set'],
  'an async play': ['play', 'async () => { throw new Error(); }', 'is async'],
};

onBothForms((it) => {
  it("ends only the game with a fault, as INTERNAL, and logs the author's line", async ({
    start,
  }) => {
    const games = Object.values(FAULTS).map(([key, code], index) =>
      countGame({ name: `'fault${index}'`, [key]: code }),
    );
    const site = await start([CONNECT_FOUR, ...games.map(({ file }) => file)]);
    const [ann, bob] = await playersAt(site);
    const other = await seated([ann, bob], { mode: 'CONNECT_FOUR' });
    for (const [index, [name, [key, , message]]] of Object.entries(FAULTS).entries()) {
      const gameId = await seated([ann], { mode: `FAULT${index}` });
      const play = async () => {
        await bob.call('joinGame', { gameId }, 'game { id }');
        await ann.call('play', { gameId, ...ADD }, 'game { id }');
        await bob.look(gameId, key === 'legal' ? 'legalMoves { move }' : 'text');
      };
      await expect(play(), name).rejects.toMatchObject({
        code: 'INTERNAL',
        message: expect.not.stringContaining(message),
      });
      await expect.poll(() => reasonOf(ann, gameId), { message: name }).toBe('ABANDONED');
      const logged = { at: games[index].placeOf(key), message: expect.stringContaining(message) };
      expect(site.errors(), name).toContainEqual(expect.objectContaining(logged));
    }
    expect(await codeOf(byPlay(ann, other, { move: 'drop', input: { column: 0 } }))).toBe('OK');
    expect(await ann.ask('{ me { ratings { games } } }')).toEqual({ ratings: [] });
    expect((await ann.ask('{ games(first: 50) { edges { cursor } } }')).edges).toHaveLength(
      games.length + 1,
    );
  });

  it('refuses a state past 64 KiB, and the game goes on', async ({ start }) => {
    const { file } = countGame({
      setup: `() => ({ text: '' })`,
      input: 'z.object({ n: z.int() })',
      legal: '() => [{ n: 65525 }, { n: 65526 }]',
      play: `(state, { n }) => { state.text = 'x'.repeat(n); }`,
    });
    const huge = countGame({ name: `'huge'`, setup: `() => ({ text: 'x'.repeat(70000) })` });
    const [ann, bob] = await playersAt(await start([file, huge.file]));
    const id = await seated([ann, bob], { mode: 'COUNT' });
    const grow = (n) => byPlay(ann, id, { ...ADD, input: { n } });
    await expect(grow(65_526)).rejects.toMatchObject({ code: 'TOO_LARGE', limit: 65_536 });
    expect(JSON.stringify((await grow(65_525)).game.view)).toHaveLength(65_536);
    expect(await codeOf(seated([ann, bob], { mode: 'HUGE' }))).toBe('TOO_LARGE');
  });
});

onSqlite.for([
  ['throws', '({ view }) => view.none.more', 'Cannot read properties', 'bots'],
  ['gives no legal move', '() => 7', 'bots.hard returned 7', 'bots'],
  ['exits', '() => process.exit(1)', 'ended its thread (process.exit)'],
  ['loops', '() => { for (;;); }', 'did not move in 4 s', null],
])('ends only the game of a bot that %s', async ([, hard, message, key], { start }) => {
  const { file, placeOf } = countGame({ bots: `{ hard: ${hard} }` });
  const site = await start([file], { newPool: () => new BotPool(1, key === null ? 4 : 30) });
  const [ann] = await playersAt(site, ['Ann']);
  const open = (level) =>
    seated([ann], { mode: 'COUNT', watchOnly: true, houseBots: [level, level] });
  const [before, broken, after] = [await open('MEDIUM'), await open('HARD'), await open('MEDIUM')];
  await expect
    .poll(() => Promise.all([before, broken, after].map((id) => reasonOf(ann, id))))
    .toEqual(['PLAYED_OUT', 'ABANDONED', 'PLAYED_OUT']);
  expect(site.errors()).toMatchObject([
    { at: key ? placeOf(key) : file, message: expect.stringContaining(message) },
  ]);
});
