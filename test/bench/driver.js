import { randomUUID } from 'node:crypto';
import { connect } from './client.js';
import { CREATE, FIRE, JOIN, PLACE, SIGN_IN, WATCH } from './protocol.js';

const CELLS = [...'ABCDEFGHIJ'].flatMap((row) =>
  Array.from({ length: 10 }, (_, n) => row + (n + 1)),
);

/** Every cell once, scattered: 37 and 100 have no common factor. */
const TARGETS = CELLS.map((_, index) => CELLS[(index * 37) % 100]);

/** Each player fires the moment that their subscription says it is their turn. */
async function playGame(pair, onMove) {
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

/**
 * Keeps `games` games going, a socket a player, and calls `onMove` with the milliseconds from each
 * shot to the other player's update. Returns the way to stop.
 */
export async function drive(url, games, onMove) {
  const door = await connect(url);
  const players = [];
  while (players.length < games * 2) {
    players.push(await connect(url, (await door.ask(SIGN_IN)).signInAsGuest.token));
  }
  async function keepPlaying(pair) {
    for (;;) await playGame(pair, onMove);
  }
  for (let game = 0; game < games; game++) void keepPlaying(players.slice(game * 2, game * 2 + 2));
  return () => [door, ...players].forEach((client) => client.close());
}
