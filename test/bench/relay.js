// The floor: bare `ws`, with no GraphQL, no rules, no secrets and no storage. For each move it
// sends what Wardroom sends: the answer, its `complete`, and an update to each player.
import { WebSocketServer } from 'ws';
import * as sent from './protocol.js';

const board = { rows: Array(10).fill('..........') };
const pieces = [...'BRGY'].flatMap((color) =>
  [1, 2, 3, 4].map((n) => ({ name: color + n, step: 0 })),
);

/** `length` is about that of a game between the driver's players on Wardroom. */
const battleship = {
  seats: 2,
  length: 186,
  turn: (moves) => (moves % 2) + 1,
  state: () => ({ myBoard: board, enemyBoard: board }),
};

const ludo = {
  seats: 4,
  length: 418,
  turn: (moves) => ((moves >> 1) % 4) + 1,
  state: (moves, isToMove) => ({
    dice: moves % 2 === 1 ? 3 : null,
    pieces,
    legalMoves: isToMove && moves % 2 === 1 ? [{ piece: 'B1' }, { piece: 'B2' }] : [],
  }),
};

const games = new Map();
let lastId = 0;

const next = (socket, id, data) =>
  socket.send(JSON.stringify({ id, type: 'next', payload: { data } }));
const complete = (socket, id) => socket.send(JSON.stringify({ id, type: 'complete' }));

function update({ mode, moves }, { socket, id, seat }, events) {
  const isOver = moves === mode.length;
  const turn = mode.turn(moves);
  const game = {
    version: 5 + moves,
    status: isOver ? 'ENDED' : 'STARTED',
    me: { seat },
    playerTurn: isOver ? null : { seat: turn },
    state: mode.state(moves, turn === seat),
  };
  next(socket, id, { gameUpdated: { game, events } });
  if (isOver) complete(socket, id);
}

function open(mode) {
  const id = String(++lastId).padStart(16, '0');
  games.set(id, { mode, moves: 0, watchers: [] });
  return { createGame: { game: { id } } };
}

function play({ gameId }, fields) {
  const game = games.get(gameId);
  const events = [{ seat: game.mode.turn(game.moves++), ...fields }];
  for (const watcher of game.watchers) update(game, watcher, events);
  if (game.moves === game.mode.length) games.delete(gameId);
}

const frame = {
  isKeyframe: false,
  land: [],
  trails: [...Array(9).keys()].map((seat) => ({ x: 50, y: 50, length: 1, seat })),
  runners: [...Array(10).keys()].map((seat) => ({
    seat,
    x: 50,
    y: 50,
    direction: 'DOWN',
    area: 100,
    powers: [],
  })),
  powerUps: [],
};

/** Sends the same frame on every tick, serialized once. */
function openRound() {
  const { id } = open(null).createGame.game;
  const { watchers } = games.get(id);
  const origin = Date.now();
  function tick(number) {
    const payload = JSON.stringify({ data: { arenaTicked: { number, ...frame } } });
    for (const each of watchers) {
      each.socket.send(`{"id":"${each.id}","type":"next","payload":${payload}}`);
    }
    setTimeout(tick, origin + (number + 1) * sent.TICK_MS - Date.now(), number + 1);
  }
  tick(0);
  return { createGame: { game: { id, lastChange: new Date(origin) } } };
}

function answer(query, { input, gameId } = {}) {
  switch (query) {
    case sent.FIRE:
      play(input, { target: input.target, outcome: 'MISS' });
      return { fire: { shot: { outcome: 'MISS' } } };
    case sent.ROLL:
      play(input, { value: 3 });
      return { rollDice: { roll: { value: 3 } } };
    case sent.MOVE:
      play(input, { move: { piece: input.piece, toStep: 4, captures: null } });
      return { move: { move: { toStep: 4 } } };
    case sent.CREATE:
      return open(battleship);
    case sent.CREATE_LUDO:
      return open(ludo);
    case sent.CREATE_ROUND:
      return openRound();
    case sent.STEER:
      return { steer: { tick: 1 } };
    case sent.SIGN_IN:
      return { signInAsGuest: { token: '0'.repeat(64) } };
    case sent.JOIN:
      return { joinGame: { game: { id: gameId } } };
    case sent.PLACE:
      return { placeShips: { game: { id: gameId } } };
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
    } else if (payload.query === sent.WATCH || payload.query === sent.WATCH_LUDO) {
      const game = games.get(payload.variables.gameId);
      const seat = game.watchers.push({ socket, id, seat: game.watchers.length + 1 });
      if (seat === game.mode.seats) for (const each of game.watchers) update(game, each, []);
    } else if (payload.query === sent.WATCH_ARENA) {
      games.get(payload.variables.gameId).watchers.push({ socket, id });
    } else if (payload.query !== sent.WATCH_ROUND) {
      next(socket, id, answer(payload.query, payload.variables));
      complete(socket, id);
    }
  });
});
