import { randomUUID } from 'node:crypto';
import { CREATE_LUDO, JOIN, MOVE, ROLL, WATCH_LUDO } from './protocol.js';

/** A roll and a move each count as a move, once the last of the other three has been told. */
export async function playLudo({ players }, { onMove }) {
  const gameId = (await players[0].ask(CREATE_LUDO)).createGame.game.id;
  for (const player of players.slice(1)) await player.ask(JOIN, { gameId });

  /** By the version that each action was sent at. */
  const sent = new Map();
  function told(version) {
    const action = sent.get(version);
    if (!action || --action.untold > 0) return;
    sent.delete(version);
    onMove(performance.now() - action.at);
  }

  const seat = (player) =>
    new Promise((resolve) => {
      player.send(WATCH_LUDO, { gameId }, ({ gameUpdated: { game, events } }) => {
        for (const [index, event] of events.entries()) {
          if (event.seat && event.seat !== game.me.seat) told(game.version - events.length + index);
        }
        if (game.status === 'ENDED') return resolve();
        if (game.playerTurn.seat !== game.me.seat) return;
        const piece = game.state.legalMoves[0]?.piece;
        sent.set(game.version, { at: performance.now(), untold: players.length - 1 });
        player.send(
          piece ? MOVE : ROLL,
          { input: { gameId, piece, requestId: randomUUID() } },
          () => {},
        );
      });
    });
  await Promise.all(players.map(seat));
}
