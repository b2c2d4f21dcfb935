import { setImmediate as nextTurn } from 'node:timers/promises';
import { socketClient } from '../../../rig/clients.ts';
import { FLEET } from '../../../rig/fleets.ts';
import { StillTime } from '../../../rig/runtime.ts';
import { botAccount, guest, player } from '../../../rig/operations.ts';
import { serve } from '../../../rig/server.ts';

/** Asking for every field at once is more than a client may. */
const limits = { cost: Infinity, fields: Infinity, tokens: Infinity, repeats: Infinity };

/**
 * A server whose time stands still, so that all viewers look at the same moment. The player hosts,
 * and is to act. Both they and the opponent are bots, whose games are rated and have every unlock.
 */
export async function openStage() {
  const time = new StillTime();
  const { url, logged, services } = await serve({ limits }, { time });
  time.settle = () => services.runtime.idle().then(nextTurn);
  const [ann, bob] = [await botAccount(url, 'Ann'), await botAccount(url, 'Bob')];
  const [eve, sam] = [await guest(url, 'Eve'), await guest(url, 'Sam')];
  const nobody = player(socketClient(url));

  /** Each viewer, and whether the table that they meet is private. */
  const viewers = {
    player: [ann, false],
    opponent: [bob, false],
    spectator: [eve, false],
    stranger: [sam, true],
    nobody: [nobody, false],
    nobodyAtPrivate: [nobody, true],
  };

  const tablesFor = (isPrivate) => {
    async function waiting(terms = { mode: 'LUDO' }, isJoined = true) {
      const { id: gameId, code } = (await ann.createGame({ isPrivate, ...terms })).game;
      if (isJoined) await bob.joinGame({ code });
      return { gameId, code };
    }

    async function placed(terms, more) {
      const table = await waiting(terms);
      const place = (each) => each.placeShips({ gameId: table.gameId, ...more });
      await place(ann);
      return { ...table, turn: (await place(bob)).game.playerTurn.seat };
    }

    const after = (opening, deeds) => async () => {
      const table = await opening();
      await deeds({ gameId: table.gameId }, table);
      return table;
    };

    const ludo = () => waiting({ mode: 'LUDO', ludo: { seats: 2 } });
    const buying = () => waiting({ mode: 'ARSENAL' });
    const arsenal = () => placed({ mode: 'ARSENAL' }, { random: true });
    const round = () =>
      waiting({
        mode: 'TERRITORY',
        territory: { bots: 1, powerUps: true, roundSeconds: 10, speed: 5 },
      });
    const firing = after(
      () => placed({ mode: 'BATTLESHIP' }, { ships: FLEET }),
      async (game, { turn }) => turn === 2 && (await bob.fire({ ...game, target: 'J10' })),
    );
    const over = after(firing, (game) => bob.leaveGame(game));
    const rolled = after(ludo, (game) => ann.rollDice(game));
    const zeeslag = { mode: 'ZEESLAG', zeeslag: { startingTorpedoes: 1 } };
    const mined = { random: true, mines: ['C3', 'G7'] };

    return {
      waiting,
      ludo,
      rolled,
      arsenal,
      round,
      firing,
      over,
      placing: () => waiting({ mode: 'BATTLESHIP' }),
      zeeslag: () => placed(zeeslag, mined),
      mining: after(
        () => waiting(zeeslag),
        (game) => ann.placeShips({ ...game, ...mined }),
      ),
      bought: after(buying, (game) => ann.placeShips({ ...game, random: true, buy: ['Small'] })),
      rematched: after(over, (game) => ann.rematch(game)),
      sunk: after(firing, async (game) => {
        for (const [mine, theirs] of [
          ['E1', 'A1'],
          ['E2', 'J9'],
        ]) {
          await ann.fire({ ...game, target: mine });
          await bob.fire({ ...game, target: theirs });
        }
      }),
      moved: after(rolled, async (game) => {
        await ann.move({ ...game, piece: 'B1' });
        await bob.rollDice(game);
        await bob.move({ ...game, piece: 'R1' });
        await ann.rollDice(game);
      }),
      flagged: after(arsenal, (game) => ann.setFlag({ ...game, ship: 1, color: 'red' })),
      levelTwo: after(arsenal, async (game) => {
        for (const each of [ann, bob]) await each.resetGame(game);
      }),
      timedOut: after(
        () => waiting({ mode: 'LUDO', ludo: { seats: 2 }, turnSeconds: 1 }),
        () => time.pass(1000),
      ),
      running: after(round, () => time.pass(3000)),
      // By then, a runner that nobody steers has met a wall.
      roundOver: after(round, () => time.pass(10_000)),
    };
  };

  return { url, logged, time, ann, viewers, tablesFor };
}
