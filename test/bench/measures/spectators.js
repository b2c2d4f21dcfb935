// How long one shot takes to reach the last of many spectators.
import { EventEmitter, on, once } from 'node:events';
import { connect, openSocket, many } from '../client.js';
import { playDuel } from '../duel.js';
import { alternate, FIGURES, quantile, rounded } from '../figures.js';
import { BROADCAST, WARDROOM } from '../names.js';
import { SPECTATE } from '../protocol.js';
import { launch } from '../servers.js';
import { openTables } from '../table.js';

const SPECTATORS = 1000;

/** Together fewer than a game has, which is about 190. */
const WARM_UP_SHOTS = 30;
const SHOTS = 40;

/** Spectators compare bytes and parse nothing, since their cost would hide the server's. */
async function timeShots(server, sockets, shoot) {
  const emitter = new EventEmitter();
  const messages = [];
  let told = 0;
  function receive(bytes) {
    if (told++ === 0) messages.push(bytes);
    if (!bytes.equals(messages.at(-1))) throw new Error(`One spectator alone was sent ${bytes}`);
    if (told === sockets.length) emitter.emit('allTold');
  }
  for (const socket of sockets) socket.removeAllListeners('message').on('message', receive);

  const times = [];
  let before;
  for (let shot = 0; shot < WARM_UP_SHOTS + SHOTS; shot++) {
    if (shot === WARM_UP_SHOTS) before = await server.usage();
    told = 0;
    const [sentAt] = await Promise.all([shoot(shot), once(emitter, 'allTold')]);
    if (before) times.push(performance.now() - sentAt);
  }
  const after = await server.usage();
  const figures = {
    [FIGURES.fanOut]: quantile(times, 0.5),
    [FIGURES.cpu]: (after.cpuMicros - before.cpuMicros) / SHOTS,
    'A message, bytes': messages.at(-1).length,
  };
  return { figures, messages };
}

function checkShown(messages, targets) {
  for (const [shot, bytes] of messages.entries()) {
    const { game, events } = JSON.parse(bytes).payload.data.gameUpdated;
    const showsShip = game.state.boards.some(({ rows }) => rows.join('').includes('S'));
    if (showsShip || events[0].target !== targets[shot]) {
      throw new Error(`After the shot at ${targets[shot]}, spectators were sent ${bytes}`);
    }
  }
}

async function onWardroom(server) {
  const [table] = await openTables(server.url, 1);
  const targets = [];
  function fire(player, target) {
    targets.push(target);
    table.fire(player, target);
  }
  const emitter = new EventEmitter();
  const turns = on(emitter, 'turn');
  void playDuel({ ...table, fire }, { schedule: (turn) => emitter.emit('turn', turn) });
  await once(emitter, 'turn');

  const viewers = await many(SPECTATORS, async () => {
    const viewer = await connect(server.url);
    await viewer.ask(SPECTATE, { gameId: table.gameId() });
    return viewer;
  });
  const sockets = viewers.map(({ socket }) => socket);
  const result = await timeShots(server, sockets, async () => {
    const [turn] = (await turns.next()).value;
    const now = performance.now();
    turn(now);
    return now;
  });
  for (const each of [table, ...viewers]) each.close();
  checkShown(result.messages, targets);
  return result;
}

async function onBroadcast(server, messages) {
  const connections = await many(SPECTATORS + 1, async () => {
    const connection = openSocket(server.url);
    await once(connection.socket, 'open');
    return connection;
  });
  const [sender, ...sockets] = connections.map(({ socket }) => socket);
  const result = await timeShots(server, sockets, (shot) => {
    const now = performance.now();
    sender.send(messages[shot]);
    return now;
  });
  for (const connection of connections) connection.close();
  return result;
}

export async function spectators(options) {
  let last;
  return {
    title: `One game with ${rounded(SPECTATORS)} spectators`,
    columns: await alternate([WARDROOM, BROADCAST], options, async (name) => {
      const server = await launch(name, options);
      last = await (name === WARDROOM ? onWardroom(server) : onBroadcast(server, last.messages));
      await server.stop();
      return last.figures;
    }),
  };
}
