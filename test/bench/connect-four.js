// One game of Connect Four with random moves, played and checked in the same way on every server.
import { randomInt, randomUUID } from 'node:crypto';
import { drop, emptyState, isFull, isOver } from './four-in-a-row.js';
import { CREATE_CONNECT_FOUR, DROP, JOIN, WATCH_VIEW } from './protocol.js';
import { openTables } from './table.js';

const discsIn = ({ columns }) => columns.reduce((sum, discs) => sum + discs.length, 0);

/**
 * A table has `begin(onView)` and `drop(player, column)`. It passes on the views of players 0 and 1
 * as `{ state, seat, isMyTurn, isOver }`.
 */
export async function playConnectFour(table, { onMove }) {
  const state = emptyState();
  /** After each move, the state as JSON. */
  const moves = [{ text: JSON.stringify(state.columns), isOver: false }];
  let playing = 2;
  let end;
  const ended = new Promise((resolve) => (end = resolve));

  await table.begin((player, view) => {
    const move = moves[discsIn(view.state)];
    if (JSON.stringify(view.state.columns) !== move.text || view.isOver !== move.isOver) {
      throw new Error(`A view does not fit the moves: ${JSON.stringify(view)}`);
    }
    if (move.player === 1 - player) onMove(performance.now() - move.at);
    if (view.isOver && --playing === 0) end();
    if (view.isOver || !view.isMyTurn) return;
    const open = state.columns.flatMap((discs, column) => (isFull(discs) ? [] : [column]));
    const column = open[randomInt(open.length)];
    drop(state, column, view.seat);
    const text = JSON.stringify(state.columns);
    moves.push({ text, isOver: isOver(state), player, at: performance.now() });
    table.drop(player, column);
  });
  await ended;
}

const viewOf = ({ status, me, playerTurn, view }) => ({
  state: view,
  seat: me.seat,
  isMyTurn: playerTurn?.seat === me.seat,
  isOver: status !== 'STARTED',
});

function tableOf({ players, close }) {
  let gameId;
  return {
    async begin(onView) {
      gameId = (await players[0].ask(CREATE_CONNECT_FOUR)).createGame.game.id;
      await players[1].ask(JOIN, { gameId });
      for (const [player, each] of players.entries()) {
        each.send(WATCH_VIEW, { gameId }, (data) => onView(player, viewOf(data.gameUpdated.game)));
      }
    },
    drop(player, column) {
      players[player].send(DROP, { input: { gameId, column, requestId: randomUUID() } }, () => {});
    },
    close,
  };
}

export const openConnectFour = async (url, count) => (await openTables(url, count)).map(tableOf);
