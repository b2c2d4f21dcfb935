// The floor: bare `ws`, with no GraphQL, no rules, no secrets and no storage. For each shot it
// sends what Wardroom sends: the answer, its `complete`, and an update to each player.
import { WebSocketServer } from 'ws';
import { CREATE, FIRE, JOIN, PLACE, SIGN_IN, WATCH } from './protocol.js';

/** About as long as a game between the driver's players is on Wardroom. */
const SHOTS = 186;

const board = { rows: Array(10).fill('..........') };
const games = new Map();
let lastId = 0;

const next = (socket, id, data) =>
  socket.send(JSON.stringify({ id, type: 'next', payload: { data } }));
const complete = (socket, id) => socket.send(JSON.stringify({ id, type: 'complete' }));

function update({ shots }, { socket, id, seat }, events) {
  const isOver = shots === SHOTS;
  const game = {
    version: 5 + shots,
    status: isOver ? 'ENDED' : 'STARTED',
    me: { seat },
    playerTurn: isOver ? null : { seat: (shots % 2) + 1 },
    state: { myBoard: board, enemyBoard: board },
  };
  next(socket, id, { gameUpdated: { game, events } });
  if (isOver) complete(socket, id);
}

function answer(query, variables) {
  switch (query) {
    case FIRE: {
      const { gameId, target } = variables.input;
      const game = games.get(gameId);
      const events = [{ seat: (game.shots++ % 2) + 1, target, outcome: 'MISS' }];
      for (const watcher of game.watchers) update(game, watcher, events);
      if (game.shots === SHOTS) games.delete(gameId);
      return { fire: { shot: { outcome: 'MISS' } } };
    }
    case CREATE: {
      const id = String(++lastId).padStart(16, '0');
      games.set(id, { shots: 0, watchers: [] });
      return { createGame: { game: { id } } };
    }
    case SIGN_IN:
      return { signInAsGuest: { token: '0'.repeat(64) } };
    case JOIN:
      return { joinGame: { game: { id: variables.gameId } } };
    case PLACE:
      return { placeShips: { game: { id: variables.gameId } } };
  }
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});

server.on('connection', (socket) => {
  socket.on('message', (text) => {
    const { type, id, payload } = JSON.parse(text);
    if (type === 'connection_init') {
      socket.send('{"type":"connection_ack"}');
    } else if (payload.query === WATCH) {
      const game = games.get(payload.variables.gameId);
      const watcher = { socket, id, seat: game.watchers.length + 1 };
      game.watchers.push(watcher);
      if (watcher.seat === 2) for (const each of game.watchers) update(game, each, []);
    } else {
      next(socket, id, answer(payload.query, payload.variables));
      complete(socket, id);
    }
  });
});
