import { describe, expect, it } from 'vitest';
import { RemoteArena } from '../../../api/games/territory/remote-arena.ts';
import { frameOf } from '../../../api/games/territory/rules/frame.ts';
import { realTime } from '../../../api/games/territory/rules/world.ts';
import { diceOf } from '../../rig/fleets.ts';
import { bots, types } from '../../rig/games.ts';
import { botAccount, guest } from '../../rig/operations.ts';
import { botRound } from '../../rig/rounds.ts';
import { serve, serveProcess, wardroom } from '../../rig/server.ts';

const bot = (url, flags, options) => wardroom(['bot', '--url', url, ...flags.split(' ')], options);
const says = (running, text) => expect.poll(() => running.output.stdout).toContain(text);
const gameOf = ({ output }) => /games\/(\w+)/.exec(output.stdout)[1];

describe('decides from the public API as the house does from its own view', () => {
  it.each(['BATTLESHIP', 'ZEESLAG', 'ARSENAL', 'LUDO'])('in %s', async (mode) => {
    const { url, services } = await serve();
    const player = await botAccount(url, 'Kraken');
    const ludo = mode === 'LUDO' ? { seats: 2 } : null;
    const { id } = (await player.createGame({ mode, ludo, houseBots: ['EASY'] })).game;
    const turns = await services.runtime.turns.watch(player.id);
    const act = (view, version) => bots[mode].act(view, 'HARD', diceOf(version));
    for (let moves = 0; moves < 12; moves++) {
      let { game } = (await turns.next()).value;
      for (let action; !action || action.type === 'setFlag';) {
        const { remote } = types.get(mode);
        const selection = `state { type: __typename ${remote.state} }`;
        const { state } = await player.ask(`{ game(id: "${id}") { ${selection} } }`);
        action = act(remote.view(state, 1), game.version);
        expect(action).toEqual(act(game.state, game.version));
        ({ game } = await services.runtime.play.move(player.id, { gameId: id }, action));
      }
      if (game.result) return;
    }
  });

  it('in Territory', () => {
    const mirror = new RemoteArena(40);
    const known = ({ arena: { tick, land, trails }, me }) => [
      [tick, land.join(''), trails.join('')],
      [me.x, me.y, me.direction, me.area, me.trail.toSorted(), Math.max(tick, me.boostUntil)],
    ];
    const terms = { size: 40, roundSeconds: 40, powerUps: true };
    for (const { before, world } of botRound(1, ['MEDIUM', 'EASY', 'HARD'], terms)) {
      const frame = frameOf(world.arena, world.arena.tick % 50 === 1 ? null : before.arena);
      const [seen, truth] = [mirror.add(frame, 1), realTime.view(world, 1)];
      expect(seen && known(seen)).toEqual(truth && known(truth));
    }
  });
});

it.each(['battleship', 'zeeslag', 'arsenal', 'ludo'])(
  'plays its games of %s as the account in WARDROOM_TOKEN, and stops',
  async (mode) => {
    const { url } = await serve();
    const account = await botAccount(url, 'Kraken');
    const env = { WARDROOM_TOKEN: account.token };
    const ran = await bot(url, `--mode ${mode} --level hard --against easy --games 2`, { env })
      .exit;
    expect(ran).toMatchObject({ code: 0, stderr: '' });
    const { ratings, games } = await account.ask(
      '{ me { ratings { games wins } games { edges { cursor } } } }',
    );
    expect(games.edges).toHaveLength(2);
    expect(ratings).toEqual([{ games: 2, wins: ran.stdout.split(': Won').length - 1 }]);
  },
);

it('meets another through quick play, and starts a Ludo table that stays half empty', async () => {
  const { url } = await serve();
  const addresses = [`${url}/graphql`, url.replace('http', 'ws')];
  const runs = await Promise.all(
    addresses.map((each) => bot(each, '--mode ludo --level easy --games 1').exit),
  );
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  expect(runs.map(({ stdout }) => /Game 1: (\w+)/.exec(stdout)[1]).sort()).toEqual(['Lost', 'Won']);
});

it('takes up a round of Territory that its account is in, and gains land', async () => {
  const { url } = await serve();
  const account = await botAccount(url, 'Kraken');
  const territory = { bots: 0, roundSeconds: 15, size: 60 };
  const { id } = (await account.createGame({ mode: 'TERRITORY', territory })).game;
  const ran = await bot(url, `--mode territory --level medium --games 1 --token ${account.token}`)
    .exit;
  expect(ran).toMatchObject({ code: 0, stderr: '' });
  const { state } = await account.ask(
    `{ game(id: "${id}") { state { ... on TerritoryState { standings { bestShare } } } } }`,
  );
  expect(state.standings[0].bestShare * 60 ** 2).toBeGreaterThan(15);
});

it('plays on after the server is killed', async () => {
  const server = await serveProcess({ botDelay: 30 });
  const running = bot(server.url, '--mode battleship --level easy --against easy --games 1');
  await says(running, 'Playing');
  await server.stop();
  await server.start();
  const { code, stdout, stderr } = await running.exit;
  expect([code, stderr]).toEqual([0, 'The connection is lost. Reconnecting…\nConnected again.\n']);
  expect(stdout).toMatch(/Game 1: .*played out/);
});

it('leaves the table where it waits when it is interrupted', async () => {
  const { url } = await serve();
  const running = bot(url, '--mode zeeslag --level easy');
  await says(running, 'Waiting for players');
  expect((await running.stop('SIGINT')).code).toBe(130);
  expect((await (await guest(url, 'Ann')).game(gameOf(running))).status).toBe('ABORTED');
});

it('says in one line why it cannot go on', async () => {
  const [{ url }, stopped] = [await serve(), await serveProcess()];
  await stopped.stop();
  const account = await botAccount(url, 'Kraken');
  const usual = '--mode ludo --level easy';
  const replaced = bot(url, `${usual} --token ${account.token}`);
  await says(replaced, 'Waiting');
  await account.owner.createBot({ username: 'Kraken' });
  for (const [running, sentence] of [
    [replaced, 'revoked or replaced'],
    [bot(url, `${usual} --token nonsense`), 'This token is wrong'],
    [bot(stopped.url, usual), 'ECONNREFUSED'],
    [bot(`${url}/elsewhere`, usual), '404'],
    [bot('ftp://127.0.0.1', usual), 'Give an address'],
    [bot(url, '--mode ludo --level brutal'), 'Give easy, medium or hard'],
  ]) {
    const { code, stderr } = await running.exit;
    expect([code, stderr.split('\n')]).toEqual([1, [expect.stringContaining(sentence), '']]);
  }
});
