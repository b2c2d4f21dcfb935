import { expect, it } from 'vitest';
import { socketClient } from '../rig/clients.ts';
import { guest, player, playOut } from '../rig/operations.ts';
import { serveProcess } from '../rig/server.ts';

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
