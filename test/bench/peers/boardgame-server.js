import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Server, SocketIO } from 'boardgame.io/dist/cjs/server.js';
import { drop, emptyState, isOver } from '../four-in-a-row.js';
import { strike, watersOf } from '../waters.js';

function place({ G, playerID }, ships) {
  G.waters[playerID] = watersOf(ships);
}

function fire({ G, playerID, events }, target) {
  const waters = G.waters[1 - playerID];
  const outcome = strike(waters, target);
  if (!outcome) return INVALID_MOVE;
  G.shot = { target, outcome };
  if (waters.afloat === 0) events.endGame({ winner: playerID });
}

// deltaState stays off: it saves bytes, but makes two views and their difference for each player.
const battleship = {
  name: 'battleship',
  disableUndo: true,
  setup: () => ({ waters: [null, null], shot: null }),
  playerView: ({ G: { waters, shot }, playerID }) => ({
    mine: waters[playerID]?.own,
    theirs: waters[1 - playerID]?.seen,
    shot,
  }),
  phases: {
    placing: {
      start: true,
      turn: { activePlayers: ActivePlayers.ALL_ONCE },
      moves: { place: { move: place, client: false, redact: true, ignoreStaleStateID: true } },
      endIf: ({ G }) => G.waters.every(Boolean),
      next: 'firing',
    },
    firing: { turn: { maxMoves: 1 }, moves: { fire: { move: fire, client: false } } },
  },
};

const dropDisc = ({ G, playerID }, column) =>
  drop(G, column, Number(playerID) + 1) ? undefined : INVALID_MOVE;

const connectFour = {
  name: 'connect-four',
  disableUndo: true,
  setup: emptyState,
  turn: { maxMoves: 1 },
  moves: { drop: { move: dropDisc, client: false } },
  endIf: ({ G }) => (isOver(G) ? { winner: G.winner } : undefined),
};

const socketOpts = { transports: ['websocket'], perMessageDeflate: false };
const server = Server({
  games: [battleship, connectFour],
  origins: false,
  transport: new SocketIO({ socketOpts }),
});

// `port` goes to `listen` as it is, which is the only way to name a host.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
