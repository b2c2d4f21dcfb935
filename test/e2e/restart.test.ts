import { expect, it } from 'vitest';
import { socketClient } from '../rig/clients.ts';
import { WATER } from '../rig/fleets.ts';
import { countTo, firingGame, guest, player, playOut } from '../rig/operations.ts';
import { serveProcess } from '../rig/server.ts';

it('after kill -9 under load, every acknowledged shot is there once, and every game goes on', async () => {
  const server = await serveProcess();
  const { url } = server;
  const games = await Promise.all(countTo(10).map(() => firingGame(url, socketClient)));
  const shotOf = ({ gameId }, index) => ({
    gameId,
    target: WATER[index >> 1],
    requestId: `${index}`,
  });

  let total = 0;
  let killed;
  const acknowledged = await Promise.all(
    games.map(async (game) => {
      const events = [];
      try {
        for (;;) {
          const mover = events.length % 2 ? game.second : game.first;
          events.push(...(await mover.fire(shotOf(game, events.length))).events);
          if (++total === 205) killed = server.stop('SIGKILL');
        }
      } catch {
        return events;
      }
    }),
  );
  expect(await killed).toMatchObject({ code: null });
  await server.start();

  const resumed = games.map(async (game, index) => {
    const told = acknowledged[index];
    const players = [game.first, game.second].map(({ token }) => player(socketClient(url, token)));
    // The shot that had no answer may or may not be stored. Its retry makes it so, once.
    const retry = await players[told.length % 2].fire(shotOf(game, told.length));
    const { events } = await players[0].game(game.gameId);
    expect(events.slice(5)).toEqual([...told, ...retry.events]);
    const [updates] = await Promise.all(players.map((each) => playOut(each, game.gameId)));
    expect(updates.at(-1).game.result.reason).toBe('PLAYED_OUT');
  });
  await Promise.all(resumed);
});

it('a draft, a waiting table and a game with a house bot all outlast a restart', async () => {
  const server = await serveProcess();
  const before = await guest(server.url, 'Ann');
  const waiting = (await before.createGame({ mode: 'BATTLESHIP', isPrivate: true })).game;
  const { id: gameId } = (await before.createGame({ mode: 'BATTLESHIP', houseBots: ['HARD'] }))
    .game;
  const draft = await before.placeShips({ gameId, random: true, ready: false });
  await server.stop('SIGKILL');
  await server.start();

  const ann = player(socketClient(server.url, before.token));
  expect((await ann.game(gameId)).state.boards[0]).toEqual(draft.game.state.boards[0]);
  expect((await playOut(ann, gameId)).at(-1).game.result.reason).toBe('PLAYED_OUT');
  const bob = await guest(server.url, 'Bob');
  expect((await bob.joinGame({ code: waiting.code })).game.status).toBe('STARTED');
});
