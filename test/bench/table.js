// A table over the GraphQL socket, for Wardroom and the relay.
import { randomUUID } from 'node:crypto';
import { connect, guestTokens, many } from './client.js';
import { CREATE, FIRE, JOIN, PLACE, WATCH } from './protocol.js';

const viewOf = ({ game: { status, me, playerTurn, result, state }, events }) => ({
  mine: state.myBoard.rows,
  theirs: state.enemyBoard.rows,
  shot: events.find((event) => event.target),
  isMyTurn: playerTurn?.seat === me.seat,
  isOver: status !== 'STARTED',
  hasWon: result?.winner?.seat === me.seat,
});

const ignore = () => {};

export function tableOf(players, { turnSeconds } = {}) {
  let gameId;
  return {
    players,
    gameId: () => gameId,
    async begin(fleets, onView) {
      gameId = (await players[0].ask(CREATE, { turnSeconds })).createGame.game.id;
      await players[1].ask(JOIN, { gameId });
      await Promise.all(
        players.map((each, player) =>
          each.ask(PLACE, { input: { gameId, ships: fleets[player] } }),
        ),
      );
      for (const [player, each] of players.entries()) {
        each.send(WATCH, { gameId }, ({ gameUpdated }) => onView(player, viewOf(gameUpdated)));
      }
    },
    fire(player, target) {
      players[player].send(FIRE, { input: { gameId, target, requestId: randomUUID() } }, ignore);
    },
    close: () => players.forEach((player) => player.close()),
  };
}

/** Each player has a socket, and is a new guest unless there are `tokens`. */
export async function openTables(url, count, { seats = 2, tokens, turnSeconds } = {}) {
  tokens ??= await guestTokens(url, count * seats);
  return many(count, async (index) => {
    const seated = tokens.slice(index * seats, (index + 1) * seats);
    const players = await Promise.all(seated.map((token) => connect(url, token)));
    return tableOf(players, { turnSeconds });
  });
}
