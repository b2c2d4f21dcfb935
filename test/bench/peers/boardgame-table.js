// A minimal client for Socket.IO and boardgame.io. The official one would run the game again.
import { once } from 'node:events';
import { openSocket, many } from '../client.js';
import { post } from './post.js';

const [PING, PONG] = ['2', '3'];

async function connect(url, game, onEvent) {
  const [joining, prefix] = [`40/${game},`, `42/${game},`];
  const { socket, close } = openSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
  await once(socket, 'message');
  socket.send(joining);
  await once(socket, 'message');
  socket.on('message', (bytes) => {
    const text = bytes.toString();
    if (text === PING) socket.send(PONG);
    else onEvent(JSON.parse(text.slice(prefix.length)));
  });
  return { emit: (...event) => socket.send(prefix + JSON.stringify(event)), close };
}

/** Two players who play one match after another. */
async function openSeats(url, game) {
  const lobby = `${url}/games/${game}`;
  let match;

  function receive(player, [type, matchID, state]) {
    if (matchID !== match.id) return;
    // The list of players comes to a socket only once it will get the updates.
    if (type === 'matchData') match.seats[player].onListed();
    if (type === 'sync') match.seats[player].first = state.state;
    if (type !== 'update') return;
    match.seats[player].stateID = state._stateID;
    match.onState(player, state);
  }
  const sockets = await Promise.all(
    [0, 1].map((player) => connect(url, game, (event) => receive(player, event))),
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
    /** Gives the state that each player starts from. */
    async begin(onState) {
      const { matchID } = await post(`${lobby}/create`, { numPlayers: 2 });
      match = { id: matchID, seats: [], onState };
      await Promise.all([0, 1].map(sit));
      return match.seats.map(({ first }) => first);
    },
    move,
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

const turnIn = (ctx, player) => ({
  isMyTurn: ctx.currentPlayer === `${player}`,
  isOver: ctx.gameover !== undefined,
});

const battleship = ({ begin, move, close }) => ({
  async begin(fleets, onView) {
    await begin((player, { G: { mine, theirs, shot }, ctx }) => {
      const hasWon = ctx.gameover?.winner === `${player}`;
      if (mine && theirs) onView(player, { mine, theirs, shot, hasWon, ...turnIn(ctx, player) });
    });
    for (const [player, ships] of fleets.entries()) move(player, 'place', ships);
  },
  fire: (player, target) => move(player, 'fire', target),
  close,
});

const connectFour = ({ begin, move, close }) => ({
  async begin(onView) {
    const show = (player, { G, ctx }) =>
      onView(player, { state: G, seat: player + 1, ...turnIn(ctx, player) });
    for (const [player, state] of (await begin(show)).entries()) show(player, state);
  },
  drop: (player, column) => move(player, 'drop', column),
  close,
});

export const openTables = (url, count) =>
  many(count, async () => battleship(await openSeats(url, 'battleship')));

export const openConnectFour = (url, count) =>
  many(count, async () => connectFour(await openSeats(url, 'connect-four')));
