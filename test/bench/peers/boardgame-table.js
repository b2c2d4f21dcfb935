// A minimal client for Socket.IO and boardgame.io. The official one would run the game again.
import { once } from 'node:events';
import { openSocket, many } from '../client.js';
import { post } from './post.js';

const [PING, PONG] = ['2', '3'];
const CONNECT = '40/battleship,';
const EVENT = '42/battleship,';

async function connect(url, onEvent) {
  const { socket, close } = openSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
  await once(socket, 'message');
  socket.send(CONNECT);
  await once(socket, 'message');
  socket.on('message', (bytes) => {
    const text = bytes.toString();
    if (text === PING) socket.send(PONG);
    else onEvent(JSON.parse(text.slice(EVENT.length)));
  });
  return { emit: (...event) => socket.send(EVENT + JSON.stringify(event)), close };
}

async function openTable(url) {
  const lobby = `${url}/games/battleship`;
  let match;

  function receive(player, [type, matchID, state]) {
    if (matchID !== match.id) return;
    // The list of players comes to a socket only once it will get the updates.
    if (type === 'matchData') match.seats[player].onListed();
    if (type !== 'update' || !state.G.mine || !state.G.theirs) return;
    const { G, ctx, _stateID } = state;
    match.seats[player].stateID = _stateID;
    match.onView(player, {
      mine: G.mine,
      theirs: G.theirs,
      shot: G.shot,
      isMyTurn: ctx.currentPlayer === `${player}`,
      isOver: ctx.gameover !== undefined,
      hasWon: ctx.gameover?.winner === `${player}`,
    });
  }
  const sockets = await Promise.all(
    [0, 1].map((player) => connect(url, (event) => receive(player, event))),
  );

  function move(player, type, argument) {
    const { credentials, stateID } = match.seats[player];
    const payload = { type, args: [argument], playerID: `${player}`, credentials };
    sockets[player].emit('update', { type: 'MAKE_MOVE', payload }, stateID, match.id, `${player}`);
  }

  async function sit(player) {
    const playerID = `${player}`;
    const joined = await post(`${lobby}/${match.id}/join`, { playerID, playerName: 'Bench' });
    const credentials = joined.playerCredentials;
    await new Promise((onListed) => {
      match.seats[player] = { credentials, stateID: 0, onListed };
      sockets[player].emit('sync', match.id, playerID, credentials, 2);
    });
  }

  return {
    async begin(fleets, onView) {
      const { matchID } = await post(`${lobby}/create`, { numPlayers: 2 });
      match = { id: matchID, seats: [], onView };
      await Promise.all([0, 1].map(sit));
      for (const [player, ships] of fleets.entries()) move(player, 'place', ships);
    },
    fire: (player, target) => move(player, 'fire', target),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

export const openTables = (url, count) => many(count, () => openTable(url));
