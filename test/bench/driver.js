import { randomUUID } from 'node:crypto';
import { connect } from './client.js';
import {
  CREATE,
  CREATE_LUDO,
  FIRE,
  JOIN,
  MOVE,
  PLACE,
  ROLL,
  SIGN_IN,
  WATCH,
  WATCH_LUDO,
} from './protocol.js';

const CELLS = [...'ABCDEFGHIJ'].flatMap((row) =>
  Array.from({ length: 10 }, (_, n) => row + (n + 1)),
);

/** Every cell once, scattered: 37 and 100 have no common factor. */
const TARGETS = CELLS.map((_, index) => CELLS[(index * 37) % 100]);

/** Each player fires the moment that their subscription says it is their turn. */
async function playBattleship(pair, onMove) {
  const gameId = (await pair[0].ask(CREATE)).createGame.game.id;
  await pair[1].ask(JOIN, { gameId });
  await Promise.all(pair.map((player) => player.ask(PLACE, { gameId })));

  let shot = null;
  const seat = (player) =>
    new Promise((resolve) => {
      let fired = 0;
      player.send(WATCH, { gameId }, ({ gameUpdated: { game, events } }) => {
        const theirs = events.find((event) => event.seat && event.seat !== game.me.seat);
        if (theirs) {
          if (theirs.target !== shot.target)
            throw new Error(`${shot.target} came as ${theirs.target}.`);
          onMove(performance.now() - shot.at);
        }
        if (game.status === 'ENDED') return resolve();
        if (game.playerTurn.seat !== game.me.seat) return;
        shot = { target: TARGETS[fired++], at: performance.now() };
        player.send(
          FIRE,
          { input: { gameId, target: shot.target, requestId: randomUUID() } },
          () => {},
        );
      });
    });
  await Promise.all(pair.map(seat));
}

/** A roll and a move each count as a move, once the last of the other three has been told. */
async function playLudo(players, onMove) {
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

export const workloads = {
  battleship: { seats: 2, play: playBattleship },
  ludo: { seats: 4, play: playLudo },
};

/**
 * Keeps `games` games going, a socket a player, and calls `onMove` with the milliseconds from each
 * move to the other players' update. Returns the way to stop.
 */
export async function drive(url, { seats, play }, games, onMove) {
  const door = await connect(url);
  const players = [];
  while (players.length < games * seats) {
    players.push(await connect(url, (await door.ask(SIGN_IN)).signInAsGuest.token));
  }
  async function keepPlaying(table) {
    for (;;) await play(table, onMove);
  }
  for (let game = 0; game < games; game++) {
    void keepPlaying(players.slice(game * seats, (game + 1) * seats));
  }
  return () => [door, ...players].forEach((client) => client.close());
}
