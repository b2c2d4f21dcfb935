import { expect } from 'vitest';
import { gather } from '../../../rig/nodes.ts';
import { countTo } from '../../../rig/operations.ts';
import { countGame, LIARS_DICE, SAME_THREAD } from '../../../rig/plugin-games.ts';
import { byPlay, clientAt, FOLLOW, onBothForms, playersAt, seated } from './clients.ts';

/** Each seat's hand and move name that seat, as in SECRET-1. Nobody may see SECRET-deck. */
const SECRETIVE = {
  players: '3',
  setup: `({ seats }) => ({ count: 0, deck: 'SECRET-deck', hands: seats.map((seat) => ['SECRET-' + seat]) })`,
  view: '({ count, hands }, seat) => ({ count, hand: hands[seat - 1] ?? [] })',
  board: '({ hand }) => [hand.map((label) => ({ label }))]',
  bots: '{ hard: ({ legalMoves }) => legalMoves[0] }',
  input: 'z.object({ card: z.string() })',
  legal: '({ hands }, { seat }) => [{ card: hands[seat - 1][0] }]',
  play: `(state, { card }, { seat }) => { if (card[0] !== 'S' || state.count === 3) throw new Error(state.deck); state.hands[seat - 1].push(card); state.deck += state.count++; }`,
};

const secretsIn = (told) => [...new Set(JSON.stringify(told).match(/SECRET-(deck|\d)/g))];

onBothForms((it) => {
  it("tells no player, spectator or bot the state or another's move", async ({ start }) => {
    const tasks = [];
    const choose = (plugin, task) => (tasks.push(task), SAME_THREAD.choose(plugin, task));
    const site = await start([countGame(SECRETIVE).file], {
      newPool: () => ({ ...SAME_THREAD, choose }),
    });
    const [ann, bob] = await playersAt(site);
    const viewers = [ann, bob, clientAt(site.url())];
    const id = await seated([ann, bob], { mode: 'COUNT' });
    await ann.call('addHouseBot', { gameId: id, level: 'HARD' });
    const told = viewers.map((each) => gather(each.watch(FOLLOW, { id })));
    const send = async (seat, card) => {
      const sending = byPlay(viewers[seat - 1], id, { move: 'add', input: { card } });
      told[seat - 1].push(await sending.catch((error) => ({ ...error, text: error.message })));
    };
    for (const card of [0, 'wrong', 'SECRET-1', 'late']) await send(1, card);
    await send(2, 'SECRET-2');
    await expect.poll(async () => (await ann.look(id)).view.count).toBe(3);
    await send(1, 'SECRET-1');
    expect(told[0].flatMap((item) => item.code ?? [])).toEqual([
      'BAD_INPUT',
      'ILLEGAL_MOVE',
      'NOT_YOUR_TURN',
      'INTERNAL',
    ]);

    for (const [index, viewer] of viewers.entries()) {
      await told[index].ended;
      const game = await viewer.look(id);
      const replay = (version) =>
        viewer.look(
          id,
          `view(atVersion: ${version}) state(atVersion: ${version}) { ... on PluginState { view text grid } }`,
        );
      const all = [told[index], game, await Promise.all(countTo(game.version, 0).map(replay))];
      expect(secretsIn(all)).toEqual([['SECRET-1'], ['SECRET-2'], []][index]);
      const named = game.events.filter(({ name, input }) => name ?? input).map(({ seat }) => seat);
      expect(named).toEqual([[1], [2], []][index]);
    }
    expect(secretsIn(tasks)).toEqual(['SECRET-3']);
    expect(Object.keys(tasks[0]).sort()).toEqual([
      'legalMoves',
      'level',
      'seat',
      'seats',
      'seed',
      'view',
    ]);
  });

  it("shows a public move to all, and none of Liar's Dice's dice", async ({ start }) => {
    const site = await start([LIARS_DICE]);
    const [ann, bob] = await playersAt(site);
    const id = await seated([ann, bob], { mode: 'LIARS_DICE', seats: 2 });
    await byPlay(ann, id, { move: 'bid', input: { count: 1, face: 2 } });
    const { events, view } = await clientAt(site.url()).look(id);
    expect(events.at(-1)).toMatchObject({ name: 'bid', input: { count: 1, face: 2 } });
    expect(view.hands.flatMap(({ dice }) => dice)).toEqual([0, 0, 0, 0, 0, 0]);
  });
});
