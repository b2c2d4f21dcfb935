// The baseline: bare `ws`, with no GraphQL, no accounts and no storage. For each move it sends what
// Wardroom sends: the answer, its `complete`, and an update to each player.
import { WebSocketServer } from 'ws';
import * as sent from './protocol.js';
import { strike, watersOf } from './waters.js';

const pieces = [...'BRGY'].flatMap((color) =>
  [1, 2, 3, 4].map((n) => ({ name: color + n, step: 0 })),
);

const battleship = {
  seats: 2,
  turn: (moves) => (moves % 2) + 1,
  isOver: ({ waters }) => waters[0].afloat === 0 || waters[1].afloat === 0,
  view: ({ waters, moves }, seat, isOver) => ({
    result: isOver ? { winner: { seat: 2 - (moves % 2) } } : null,
    state: { myBoard: { rows: waters[seat - 1].own }, enemyBoard: { rows: waters[2 - seat].seen } },
  }),
};

/** It has no rules, and lasts about as long as a game between the driver's players on Wardroom. */
const ludo = {
  seats: 4,
  turn: (moves) => ((moves >> 1) % 4) + 1,
  isOver: ({ moves }) => moves === 418,
  view: ({ moves }, seat) => ({
    state: {
      dice: moves % 2 === 1 ? 3 : null,
      pieces,
      legalMoves:
        ludo.turn(moves) === seat && moves % 2 === 1 ? [{ piece: 'B1' }, { piece: 'B2' }] : [],
    },
  }),
};

const games = new Map();
let lastId = 0;

const next = (socket, id, data) =>
  socket.send(JSON.stringify({ id, type: 'next', payload: { data } }));
const complete = (socket, id) => socket.send(JSON.stringify({ id, type: 'complete' }));

function update(table, { socket, id, seat }, events) {
  const { mode, moves } = table;
  const isOver = mode.isOver(table);
  const { result, state } = mode.view(table, seat, isOver);
  const game = {
    version: 5 + moves,
    status: isOver ? 'ENDED' : 'STARTED',
    me: { seat },
    playerTurn: isOver ? null : { seat: mode.turn(moves) },
    result,
    state,
  };
  next(socket, id, { gameUpdated: { game, events } });
  if (isOver) complete(socket, id);
}

function open(mode, host) {
  const id = String(++lastId).padStart(16, '0');
  games.set(id, { mode, moves: 0, players: [host], waters: [], watchers: [] });
  return { createGame: { game: { id } } };
}

function play({ gameId }, fields) {
  const game = games.get(gameId);
  const events = [{ seat: game.mode.turn(game.moves++), ...fields }];
  for (const watcher of game.watchers) update(game, watcher, events);
  if (game.mode.isOver(game)) games.delete(gameId);
}

function answer(socket, query, { input, gameId } = {}) {
  switch (query) {
    case sent.FIRE: {
      const { waters, moves } = games.get(input.gameId);
      const outcome = strike(waters[1 - (moves % 2)], input.target);
      play(input, { target: input.target, outcome });
      return { fire: { shot: { outcome } } };
    }
    case sent.ROLL:
      play(input, { value: 3 });
      return { rollDice: { roll: { value: 3 } } };
    case sent.MOVE:
      play(input, { move: { piece: input.piece, toStep: 4, captures: null } });
      return { move: { move: { toStep: 4 } } };
    case sent.CREATE:
      return open(battleship, socket);
    case sent.CREATE_LUDO:
      return open(ludo, socket);
    case sent.SIGN_IN:
      return { signInAsGuest: { token: '0'.repeat(64) } };
    case sent.JOIN:
      games.get(gameId).players.push(socket);
      return { joinGame: { game: { id: gameId } } };
    case sent.PLACE: {
      const { players, waters } = games.get(input.gameId);
      waters[players.indexOf(socket)] = watersOf(input.ships);
      return { placeShips: { game: { id: input.gameId } } };
    }
  }
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});

server.on('connection', (socket, { socket: stream }) => {
  socket.on('message', (text) => {
    // A mover's three messages go out in one write, as Wardroom's do.
    stream.cork();
    const { type, id, payload } = JSON.parse(text);
    if (type === 'connection_init') {
      socket.send('{"type":"connection_ack"}');
    } else if (payload.query === sent.WATCH || payload.query === sent.WATCH_LUDO) {
      const game = games.get(payload.variables.gameId);
      const count = game.watchers.push({ socket, id, seat: game.players.indexOf(socket) + 1 });
      if (count === game.mode.seats) for (const each of game.watchers) update(game, each, []);
    } else {
      next(socket, id, answer(socket, payload.query, payload.variables));
      complete(socket, id);
    }
    stream.uncork();
  });
});
