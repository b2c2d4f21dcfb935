import { expect, it as alone } from 'vitest';
import { FLEET } from '../../rig/fleets.ts';
import { onBothInstallations } from '../../rig/installations.ts';
import { gather, it as withNodes, outcomeOf } from '../../rig/nodes.ts';
import { GAME_UPDATED, guest } from '../../rig/operations.ts';
import { socketClient } from '../../rig/clients.ts';
import { StillTime } from '../../rig/runtime.ts';
import { scratchDatabase } from '../../rig/scratch.ts';
import { serve } from '../../rig/server.ts';
import { ADMIN_TOKEN, at, botOf, ME, PASSWORD, registered, socketClosings } from './calls.ts';

const OPERATED = { adminToken: ADMIN_TOKEN };

const BOARD = '{ leaderboard(mode: BATTLESHIP) { account { username } rating games } }';

async function placed(host, other) {
  const { id: gameId, code } = (await host.createGame({ mode: 'BATTLESHIP' })).game;
  await other.joinGame({ code });
  for (const each of [host, other]) await each.placeShips({ gameId, ships: FLEET });
  return gameId;
}

async function resigned(winner, loser) {
  const gameId = await placed(winner, loser);
  const { playerTurn } = await winner.game(gameId);
  for (const each of playerTurn.seat === 1 ? [winner, loser] : [loser, winner]) {
    await each.fire({ gameId, target: 'J10' });
  }
  await loser.leaveGame({ gameId });
  return gameId;
}

/** Rudename, who was the guest Rudeguest, has been in games of every kind, which both nodes have in memory. */
async function history({ nodes: [a, b], sql }) {
  const bob = await registered(b, 'Bob');
  const rude = at(a, (await guest(a.url, 'Rudeguest')).token);
  const games = { asGuest: await resigned(bob, rude) };
  const { account } = await rude.register({ username: 'Rudename', password: PASSWORD });
  games.finished = await resigned(bob, rude);
  games.running = await placed(rude, bob);
  games.hosted = (await rude.createGame({ mode: 'LUDO' })).game.id;
  games.left = (await bob.createGame({ mode: 'LUDO' })).game.id;
  await rude.joinGame({ gameId: games.left });
  await rude.leaveGame({ gameId: games.left });
  games.round = (await bob.createGame({ mode: 'TERRITORY', territory: { bots: 0 } })).game.id;
  await rude.joinGame({ gameId: games.round });

  /** All that the API and the tables tell. */
  async function everything() {
    const told = [a, b].flatMap((node) => [
      at(node).ask(BOARD),
      ...Object.values(games).map(at(node).game),
    ]);
    const rows = ['accounts', 'players', 'events', 'game_status'].map((table) =>
      sql(`select * from ${table}`),
    );
    return JSON.stringify(await Promise.all([...told, ...rows]));
  }
  expect(await everything()).toMatch(/Rudeguest.*Rudename/);
  return { a, b, bob, rude, id: account.id, games, everything };
}

onBothInstallations((it) => {
  it('leaves no old name after a rename, also once the running games go on', async ({
    install,
  }) => {
    const { a, b, bob, rude, games, everything } = await history(await install(OPERATED));
    const updates = gather(socketClient(b.url).watch(GAME_UPDATED, { gameId: games.running }));
    await expect.poll(() => updates.length).toBe(1);
    await at(a).adminRename({ account: 'rudename', newName: 'Polite' });
    await expect.poll(everything).not.toMatch(/rude/i);

    await rude.leaveGame({ gameId: games.round });
    await rude.joinGame({ gameId: games.round });
    await bob.leaveGame({ gameId: games.running });
    await updates.ended;
    expect(updates.at(-1).game.players.map(({ username }) => username)).toEqual(['Polite', 'Bob']);
    expect(await everything()).not.toMatch(/rude/i);
    expect(await outcomeOf(at(b).signIn({ username: 'polite', password: PASSWORD }))).toBe('OK');
    expect(await outcomeOf(registered(b, 'PoIite'))).toBe('NAME_TAKEN');
    expect(await outcomeOf(registered(b, 'Rudename'))).toBe('OK');
  });

  const deletions = {
    'its owner': ({ a, rude }) =>
      at(a, rude.token, socketClient).deleteAccount({ password: PASSWORD }),
    'the operator': ({ b, id }) => at(b).adminRemove({ account: id }),
  };
  for (const [who, remove] of Object.entries(deletions)) {
    it(`leaves no name of an account or its bots that ${who} deleted`, async ({ install }) => {
      const scene = await history(await install(OPERATED));
      const { a, b, bob, rude, id, games, everything } = scene;
      const bot = await botOf(a, rude, 'Rudebot');
      games.ofBot = await placed(bot, bob);
      const closings = [await socketClosings(b, rude), await socketClosings(a, bot)];
      const [before] = await bob.ask(BOARD);
      await remove(scene);

      await expect.poll(everything).not.toMatch(/rude/i);
      for (const each of closings) await expect.poll(each).toEqual([4401]);
      for (const gameId of [games.running, games.ofBot]) {
        expect((await bob.game(gameId)).result).toEqual({
          reason: 'RESIGNED',
          winner: { seat: 2 },
        });
      }
      expect((await bob.game(games.hosted)).result.reason).toBe('ABANDONED');
      const seats = (gameId) =>
        `{ game(id: "${gameId}") { players { username hasLeft account { isDeleted } } } }`;
      expect((await bob.ask(seats(games.round))).players).toEqual([
        { username: 'Bob', hasLeft: false, account: { isDeleted: false } },
        { username: '[deleted]', hasLeft: true, account: { isDeleted: true } },
      ]);
      const board = await bob.ask(BOARD);
      expect(board.map(({ account }) => account.username)).toEqual(['Bob']);
      expect(board[0].rating).toBeGreaterThan(before.rating);
      expect(await outcomeOf(at(a).signIn({ username: 'Rudename', password: PASSWORD }))).toBe(
        'UNAUTHENTICATED',
      );
      expect(await outcomeOf(at(a).adminRename({ account: id, newName: 'Back' }))).toBe(
        'NOT_FOUND',
      );
      expect((await registered(a, 'Rudename')).id).not.toBe(id);
    });
  }

  it('deletes only what is asked for, and only for its owner', async ({ install }) => {
    const [a] = (await install({ limits: { bots: 1 } })).nodes;
    const [ada, bob] = [await registered(a, 'Ada'), await registered(a, 'Bob')];
    const bot = await botOf(a, ada, 'Engine');
    for (const [caller, input, code] of [
      [ada, {}, 'BAD_INPUT'],
      [ada, { password: 'a wrong guess' }, 'FORBIDDEN'],
      [ada, { password: PASSWORD, bot: '' }, 'NOT_FOUND'],
      [ada, { password: PASSWORD, bot: 'Ada' }, 'FORBIDDEN'],
      [bob, { bot: 'Engine' }, 'FORBIDDEN'],
      [bot, {}, 'FORBIDDEN'],
      [ada, { bot: 'ENGINE' }, 'OK'],
    ]) {
      expect(await outcomeOf(caller.deleteAccount(input)), JSON.stringify(input)).toBe(code);
    }
    expect(await outcomeOf(bot.ask(ME))).toBe('UNAUTHENTICATED');
    expect(await ada.ask('{ me { bots { id } } }')).toEqual({ bots: [] });
    expect((await botOf(a, ada, 'Engine')).id).not.toBe(bot.id);

    const ann = at(a, (await guest(a.url, 'Ann')).token);
    await ann.deleteAccount({});
    expect(await outcomeOf(ann.ask(ME))).toBe('UNAUTHENTICATED');
  });
});

withNodes('reaches the memory of a node that gets no messages', async ({ withoutRedis }) => {
  const [a, b] = await withoutRedis(OPERATED);
  const { id } = (await (await registered(b, 'Rudename')).createGame({ mode: 'LUDO' })).game;
  await at(a).adminRename({ account: 'Rudename', newName: 'Polite' });
  await expect
    .poll(async () => (await at(b).game(id)).players[0].username, { timeout: 5000 })
    .toBe('Polite');
});

/** As a call does that read the account before it was renamed. */
async function seatByOldName(node) {
  const { id } = await registered(node, 'Rudename');
  const stale = { ...(await node.services.accounts.byId(id)), address: '' };
  await at(node).adminRename({ account: id, newName: 'Polite' });
  return (await node.services.runtime.lobby.create(stale, { mode: 'LUDO' })).game.id;
}

alone('catches a seat that was taken during the rename', async () => {
  const time = new StillTime();
  const node = await serve(OPERATED, { time });
  const id = await seatByOldName(node);
  await time.pass(5000);
  await expect.poll(async () => JSON.stringify(await at(node).game(id))).not.toMatch(/rude/i);
});

alone('finishes a rename at the next start', async () => {
  const database = scratchDatabase();
  const first = await serve({ ...OPERATED, database });
  const id = await seatByOldName(first);
  await first.close();
  const next = at(await serve({ database }));
  await expect.poll(async () => JSON.stringify(await next.game(id))).not.toMatch(/rude/i);
});
