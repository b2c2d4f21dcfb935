import { expect, it } from 'vitest';
import { bot, says } from '../../../rig/commands.ts';
import { types } from '../../../rig/games.ts';
import { botAccount } from '../../../rig/operations.ts';
import { serve, serveProcess } from '../../../rig/server.ts';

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

it("plays on when the view of its account's other game fails", async () => {
  const ludo = types.get('LUDO');
  const json = () => {
    throw new Error('Bad view');
  };
  const games = [types.get('BATTLESHIP'), { ...ludo, notation: { ...ludo.notation, json } }];
  const { url, logged } = await serve({ games });
  const account = await botAccount(url, 'Kraken');
  await account.createGame({ mode: 'LUDO', ludo: { seats: 2 }, houseBots: ['EASY'] });
  const flags = `--mode battleship --level easy --against easy --games 1 --token ${account.token}`;
  expect(await bot(url, flags).exit).toMatchObject({ code: 0, stderr: '' });
  expect(logged.join()).toContain('Bad view');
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
