import { Sender } from 'ws';
import { connect } from './client.js';
import { CREATE_ROUND, SIGN_IN, STEER, TICK_MS, WATCH_ARENA, WATCH_ROUND } from './protocol.js';

const VIEWERS = 4;
const CLOCKWISE = ['UP', 'RIGHT', 'DOWN', 'LEFT'];

async function newRound(url, anonymous) {
  const player = await connect(url, (await anonymous.ask(SIGN_IN)).signInAsGuest.token);
  const { id: gameId, lastChange } = (await player.ask(CREATE_ROUND)).createGame.game;
  return { player, gameId, origin: Date.parse(lastChange) };
}

/**
 * Opens default rounds, each with a player who turns every fourth tick and three who watch. For
 * each frame that a viewer gets, `onFrame` is told its size, and how long after its slot it came.
 */
export async function watchRounds(url, rounds, onFrame) {
  const anonymous = await connect(url);
  const clients = [anonymous];
  for (let round = 0; round < rounds; round++) {
    const { player, gameId, origin } = await newRound(url, anonymous);
    for (let index = 0; index < VIEWERS; index++) {
      const viewer = index === 0 ? player : await connect(url);
      clients.push(viewer);
      let slot;
      viewer.send(WATCH_ROUND, { gameId }, () => {});
      viewer.send(WATCH_ARENA, { gameId }, ({ arenaTicked: { number } }, bytes) => {
        // A timer can be a millisecond early.
        const age = Date.now() - origin + 2;
        const due = slot + 1;
        slot = Math.floor(age / TICK_MS);
        const late = age - 2 - Math.min(due, slot) * TICK_MS;
        if (due) onFrame({ bytes, late, dropped: Math.max(0, slot - due) });
        if (viewer !== player || number % 4 > 0) return;
        player.send(STEER, { input: { gameId, direction: CLOCKWISE[(number / 4) % 4] } }, () => {});
      });
    }
  }
  return () => clients.forEach((client) => client.close());
}

/** Steers as fast as the server will read. It costs this process little, and reads no answer. */
export async function flood(url, sockets) {
  const anonymous = await connect(url);
  const players = [];
  for (let count = 0; count < sockets; count++) {
    const { player, gameId } = await newRound(url, anonymous);
    const frames = Array.from({ length: 4000 }, (_, id) => {
      const payload = {
        query: STEER,
        variables: { input: { gameId, direction: CLOCKWISE[id % 4] } },
      };
      const text = JSON.stringify({ id: `flood ${id}`, type: 'subscribe', payload });
      return Sender.frame(Buffer.from(text), { fin: true, mask: true, opcode: 1 });
    });
    const batch = Buffer.concat(frames.flat());
    const stream = player.socket._socket.removeAllListeners('data').resume();
    const writeBatch = (error) => error || stream.write(batch, writeBatch);
    writeBatch();
    players.push(player);
  }
  anonymous.close();
  return () => players.forEach((player) => player.close());
}
