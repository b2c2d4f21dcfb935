import { expect } from 'vitest';
import {
  accountOf,
  ending,
  NOW,
  onBothDatabases,
  opening,
  requestOf,
  tokenOf,
} from '../rig/stores.ts';

const GUEST = { kind: 'GUEST', nameKey: null, passwordHash: null };

onBothDatabases((it) => {
  it('has the house bots from the start', async ({ rig }) => {
    const found = await rig.accounts.byIds(['house-easy', 'house-medium', 'house-hard']);
    expect(found.map(({ username, kind }) => `${kind} ${username}`).sort()).toEqual([
      'HOUSE_BOT EasyBot',
      'HOUSE_BOT HardBot',
      'HOUSE_BOT MediumBot',
    ]);
  });

  it('gives a name to one of those who ask for it together', async ({ rig }) => {
    const ids = await Promise.all(['a', 'b', 'c'].map((id) => rig.add(id, { nameKey: 'zoë' })));
    const [winner, ...others] = ids.filter((id) => id !== null);
    expect(others).toEqual([]);
    expect(await rig.accounts.byName('zoë')).toMatchObject(accountOf(winner, { nameKey: 'zoë' }));
    const holders = await Promise.all(['a', 'b', 'c'].map(rig.accounts.holderOf));
    expect(holders.map((holder) => holder?.accountId ?? null)).toEqual(ids);
  });

  it('turns a guest into an account once, and only with a free name', async ({ rig }) => {
    await rig.add('guest', GUEST);
    const promote = (id, nameKey) =>
      rig.accounts.add(accountOf(id, { nameKey }), tokenOf(id, `of ${id}`), 'guest');
    expect(await promote('a', 'ann')).toBeNull();
    expect(await promote('b', 'b')).toBe('guest');
    expect(await promote('c', 'c')).toBe('c');
    const holder = { accountId: 'guest', kind: 'REGISTERED', lastUsed: NOW };
    expect(await rig.accounts.holderOf('of b')).toEqual(holder);
    expect(await rig.accounts.byIds(['a', 'b'])).toEqual([]);
  });

  it("lists an owner's bots, the oldest first", async ({ rig }) => {
    await rig.add('a', { kind: 'BOT', ownerId: 'ann', createdAt: NOW + 1 });
    await rig.add('b', { kind: 'BOT', ownerId: 'ann' });
    await rig.add('c', { kind: 'BOT', ownerId: 'bob' });
    expect(await rig.accounts.botsOf('ann')).toEqual(
      ['b', 'a'].map((id) => ({ id, username: id, kind: 'BOT', ownerId: 'ann' })),
    );
  });

  it('adds, renews and removes tokens', async ({ rig: { accounts } }) => {
    await accounts.addToken(tokenOf('ann', 'second'), 'hash');
    expect(await accounts.addToken(tokenOf('ann', 'late'), 'of an old password')).toBe(false);
    await accounts.renewTokens(['second', 'bob', 'unknown'], NOW + 5);
    await accounts.renewTokens([], NOW + 9);
    await accounts.removeToken('bob');
    const holders = await Promise.all(['ann', 'second', 'bob'].map(accounts.holderOf));
    expect(holders.map((holder) => holder?.lastUsed)).toEqual([NOW, NOW + 5, undefined]);
  });

  it('leaves one token when several replace the others at once', async ({ rig: { accounts } }) => {
    const fresh = ['a', 'b', 'c', 'd'];
    const old = await Promise.all(
      fresh.map((hash) => accounts.replaceTokens(tokenOf('ann', hash))),
    );
    const holders = await Promise.all(fresh.map(accounts.holderOf));
    const left = fresh.filter((_, at) => holders[at]);
    expect(left).toHaveLength(1);
    expect([...old.flat(), ...left].sort()).toEqual(['a', 'ann', 'b', 'c', 'd']);
  });

  it('gives a deleted account no token and no bot', async ({ rig }) => {
    await rig.add('robot', { kind: 'BOT', ownerId: 'ann' });
    const { ids, tokens } = await rig.accounts.erase('ann', 'gone', NOW);
    expect([ids.sort(), tokens.sort()]).toEqual(Array(2).fill(['ann', 'robot']));
    expect(await rig.accounts.replaceTokens(tokenOf('robot'))).toBeNull();
    expect(await rig.add('late', { kind: 'BOT', ownerId: 'ann' })).toBeNull();
  });

  it('rewrites a name in more games than one page holds', async ({ rig }) => {
    const games = await Promise.all(
      Array.from({ length: 230 }, () => rig.put(opening(['ann', 'bob']))),
    );
    await Promise.all(games.slice(3).map((game) => rig.put(ending(game, null))));
    const username = `Zoë '"\\ 😀`;
    await rig.accounts.rename(accountOf('ann'), { username, nameKey: 'zoë' }, NOW);
    await rig.accounts.rewriteGames('ann');
    for (const { config, players } of [games[0], games[3], games[199], games[200], games[229]]) {
      expect((await rig.games.load(config.id)).players).toEqual([
        { ...players[0], username },
        players[1],
      ]);
      const joins = await rig.games.events(config.id, 0, 2);
      expect(joins.map(({ fact }) => fact)).toMatchObject([
        { seat: 1, username },
        { username: 'bob' },
      ]);
    }
  });

  it('clears idle guests and old tokens, a page at a time', async ({ rig }) => {
    for (const id of ['idle', 'seated', 'host', 'active']) await rig.add(id, GUEST);
    await rig.add('new', { ...GUEST, createdAt: NOW + 9 });
    await rig.add('robot', { kind: 'BOT', ownerId: 'ann' });
    await rig.put(opening(['seated'], { hostId: 'host', request: requestOf('idle', 'call') }));
    await rig.accounts.block('idle', 'ann', 1);
    await rig.accounts.block('ann', 'idle', 1);
    await rig.accounts.renewTokens(['active', 'bob'], NOW + 9);

    const pages = [];
    for (let afterId = ''; afterId !== null; afterId = pages.at(-1).lastId) {
      pages.push(await rig.accounts.clear({ guests: NOW + 1, tokens: NOW + 1 }, afterId, 5));
    }
    expect(pages.map(({ lastId, guests, tokens }) => [lastId, guests, tokens.sort()])).toEqual([
      ['eve', 0, ['ann', 'cy', 'eve']],
      ['idle', 1, ['host', 'idle']],
      ['seated', 0, ['new', 'seated']],
      [null, 0, []],
    ]);
    expect(await rig.accounts.byIds(['idle'])).toEqual([]);
    expect(await rig.games.receipt('idle', 'call')).toBeNull();
  });
});
