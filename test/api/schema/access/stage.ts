import { setImmediate as nextTurn } from 'node:timers/promises';
import { play } from '../../../rig/any-game.ts';
import { httpClient, socketClient } from '../../../rig/clients.ts';
import { FLEET } from '../../../rig/fleets.ts';
import { StillTime } from '../../../rig/runtime.ts';
import { botAccount, guest, player } from '../../../rig/operations.ts';
import { serve } from '../../../rig/server.ts';
import { entrant } from '../../../rig/entrant.ts';
import { games } from './schema.ts';

/** Asking for every field at once is more than a client may. */
const limits = { cost: Infinity, fields: Infinity, tokens: Infinity, repeats: Infinity };

/**
 * A server whose time stands still, so that all viewers look at the same moment. The player hosts,
 * and is to act. Both they and the opponent are bots, whose games are rated and have every unlock.
 * The owner is the player's. The organizer hosts the tournaments, and is otherwise a stranger.
 */
export async function openStage() {
  const time = new StillTime();
  const { url, logged, services } = await serve({ limits, games }, { time });
  time.settle = () => services.runtime.idle().then(nextTurn);
  const [ann, bob] = [await botAccount(url, 'Ann'), await botAccount(url, 'Bob')];
  const [eve, sam] = [await guest(url, 'Eve'), await guest(url, 'Sam')];
  const nobody = player(socketClient(url));
  const organizer = await guest(url, 'Olga');
  const owner = { ...player(socketClient(url, ann.owner.token)), id: ann.owner.id };

  /** Each viewer, and whether the table that they meet is private. */
  const viewers = {
    player: [ann, false],
    opponent: [bob, false],
    spectator: [eve, false],
    stranger: [sam, true],
    nobody: [nobody, false],
    nobodyAtPrivate: [nobody, true],
    organizer: [organizer, true],
    // Last, since it can delete the player.
    owner: [owner, true],
  };

  // Only when it is needed, since hashing a password is slow.
  let registration;

  const tournamentsFor = (isPrivate) => {
    async function entered() {
      await (registration ??= organizer.register({ username: 'Olga', password: 'long enough' }));
      const terms = { name: 'Cup', mode: 'SEALED_BIDS', format: 'KNOCKOUT', isPrivate };
      const { id: tournamentId, code } = await entrant(organizer).createTournament(terms);
      for (const each of [ann, bob]) await entrant(each).joinTournament({ code });
      return { tournamentId, code };
    }

    /** The first of its two games is over. */
    async function underWay() {
      const tournament = await entered();
      const { tournamentId } = tournament;
      const { currentPairings } = await entrant(organizer).startTournament({ tournamentId });
      const [{ gameId }] = currentPairings;
      for (const each of [ann, bob]) await play(each, gameId, { move: 'fold' });
      await bob.leaveGame({ gameId });
      const gameCount = async () => (await entrant(ann).tournament(tournamentId)).games.length;
      while ((await gameCount()) < 2) await time.pass(100);
      return { ...tournament, gameId };
    }

    const tournamentGame = async () => ({ gameId: (await underWay()).gameId });
    return { entered, underWay, tournamentGame };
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

    const bidding = () => waiting({ mode: 'SEALED_BIDS', seats: 2 });
    const dropping = () => waiting({ mode: 'CONNECT_FOUR' });

    return {
      // First, so that no round runs while its time passes.
      async inherited() {
        const absent = await guest(url, 'Gone', httpClient);
        const { id: gameId, code } = (await absent.createGame({ mode: 'LUDO', isPrivate })).game;
        await ann.joinGame({ code });
        await time.pass(22_000);
        return { gameId, code };
      },
      waiting,
      bidding,
      dropping,
      sealed: after(bidding, ({ gameId }) => play(bob, gameId, { move: 'fold' })),
      dropped: after(dropping, ({ gameId }) =>
        play(ann, gameId, { move: 'drop', input: { column: 3 } }),
      ),
      challenged: () => waiting({ mode: 'BATTLESHIP', invite: ['Bob'] }, false),
      declined: after(
        () => waiting({ mode: 'LUDO', invite: ['Bob'] }, false),
        (game) => bob.declineInvitation(game),
      ),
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
        await ann.resetGame(game);
        await bob.cancelReset(game);
        for (const each of [ann, bob]) await each.resetGame(game);
      }),
      timedOut: after(
        () => waiting({ mode: 'LUDO', ludo: { seats: 2 }, turnSeconds: 1 }),
        () => time.pass(1000),
      ),
      scored: after(
        () => waiting({ mode: 'TERRITORY' }),
        async (game) => {
          await ann.leaveGame(game);
          await ann.joinGame(game);
        },
      ),
      running: after(round, () => time.pass(3000)),
      // By then, a runner that nobody steers has met a wall.
      roundOver: after(round, () => time.pass(10_000)),
    };
  };

  async function closeTables() {
    const { lists, moderation } = services.runtime;
    const tables = await lists.games({ status: 'INITIALIZED', limit: 10 }, null);
    for (const { id } of tables) await moderation.abort(id);
  }

  return { url, time, logged, closeTables, ann, viewers, tablesFor, tournamentsFor };
}
