import { EventEmitter, once } from 'node:events';
import { expect } from 'vitest';
import { PLAY } from './any-game.ts';
import { signUp } from './crowd.ts';
import { countTo } from './operations.ts';
import { ReconnectingClient, valueOf } from './reconnecting-client.ts';
import { entrant, PAIRING } from './entrant.ts';

const BOTS = 4;
const LADDER_GAMES = 4;

/** A tournament counts a game as a draw once the server has aborted it so often in a row. */
const MOST_ABORTS = 10;

const BIDS = { mode: 'SEALED_BIDS', turnSeconds: 900 };

/** Each with the number of `bots` that enter, and of the `pairings` that it must then have. */
const DIVISIONS = [
  { bots: 4, pairings: 6, terms: { ...BIDS, format: 'ROUND_ROBIN' } },
  { bots: 4, pairings: 9, terms: { ...BIDS, format: 'SWISS', houseBots: ['EASY'] } },
  { bots: 4, terms: { ...BIDS, format: 'LADDER' } },
  {
    bots: 3,
    pairings: 3,
    terms: { mode: 'BATTLESHIP', turnSeconds: 900, format: 'KNOCKOUT', gamesPerPairing: 1 },
  },
  {
    bots: 2,
    pairings: 1,
    terms: {
      mode: 'TERRITORY',
      territory: { roundSeconds: 5, size: 25 },
      format: 'ROUND_ROBIN',
      gamesPerPairing: 1,
    },
  },
];

const TURNS = 'subscription { myTurns { expects game { id version legalMoves { move input } } } }';

const UPDATED = `subscription ($id: ID!) {
  tournamentUpdated(id: $id) { status version pairings(first: 100) { ${PAIRING} } }
}`;

/** A turn can come again after a break, while its first answer is being sent again. */
const STALE = ['NOT_YOUR_TURN', 'WRONG_PHASE', 'ILLEGAL_MOVE'];

async function answerTurns(client) {
  for await (const result of client.watch(TURNS, () => ({}))) {
    const { expects, game } = valueOf(result);
    if (expects === 'STEER') continue;
    const { id: gameId, version, legalMoves } = game;
    const move = legalMoves[version % legalMoves.length];
    const input = { gameId, ...move, requestId: `${gameId} ${version}` };
    await client.ask(PLAY, { input }).catch(unless(STALE));
  }
}

const unless = (codes) => (refusal) => codes.includes(refusal.code) || Promise.reject(refusal);

/**
 * A host and bots who keep tournaments of every format going, one after another, on a server that
 * has loaded Sealed Bids. Like a `Crowd`, they reconnect and send again what had no answer.
 */
export class League {
  /** Each has its `id`, its `division`, and the `updates` that its host was sent. */
  #tournaments = [];
  #emitter = new EventEmitter();
  #isLeaving = false;
  #host;
  #playing;

  /** `locate` gives an address for a bot, and `locateHost` one for the host. */
  constructor(locate, locateHost = locate) {
    this.#playing = this.#play(locate, locateHost);
    this.#playing.catch(() => {});
  }

  /** Waits until a game of this mode is being played. */
  async isPlaying(mode) {
    const isUnderWay = ({ division, updates }) =>
      division.terms.mode === mode && updates.at(-1)?.pairings.some(({ gameId }) => gameId);
    const reached = async () => {
      while (!this.#tournaments.some(isUnderWay)) await once(this.#emitter, 'update');
    };
    await Promise.race([reached(), this.#playing]);
  }

  /** Plays the running tournaments to their end, checks them all, and gives what they came to. */
  async finish() {
    this.#isLeaving = true;
    await this.#playing;
    const games = [];
    for (const { id, ...told } of this.#tournaments) {
      const final = await this.#host.tournament(id);
      checkTournament(final, told);
      games.push(...final.games);
    }
    const seats = games.filter(({ isRated }) => isRated).flatMap(({ players }) => players);
    return {
      tournaments: this.#tournaments.length,
      games,
      ratedSeats: seats.filter(({ account }) => account.kind === 'BOT').length,
      playedAgain: games.filter((game) => game.mode === 'TERRITORY' && isAborted(game)).length,
    };
  }

  async #play(locate, locateHost) {
    const account = { username: 'Host', password: 'long enough', requestId: 'once' };
    const { token } = await asEntrant(new ReconnectingClient(locateHost)).register(account);
    const client = new ReconnectingClient(locateHost, token);
    this.#host = asEntrant(client);
    const bots = await Promise.all(countTo(BOTS).map((n) => signUp(locate, `Entrant ${n}`)));
    const keepBusy = async (division, index) => {
      let number = 0;
      do await this.#hold(client, bots.map(asEntrant), division, `${index} ${++number}`);
      while (!this.#isLeaving);
    };
    await Promise.race([Promise.all(DIVISIONS.map(keepBusy)), ...bots.map(answerTurns)]);
  }

  async #hold(client, bots, division, requestId) {
    const host = this.#host;
    const { id, code } = await host.createTournament({ name: 'Cup', ...division.terms, requestId });
    const updates = [];
    this.#tournaments.push({ id, division, updates });
    for (const bot of bots.slice(0, division.bots)) await bot.joinTournament({ code });
    // If these two are sent again, they may have acted the first time.
    await host.startTournament({ tournamentId: id }).catch(unless(['WRONG_PHASE']));
    for await (const result of client.watch(UPDATED, () => ({ id }))) {
      const { status, pairings } = valueOf(result);
      updates.push(valueOf(result));
      this.#emitter.emit('update');
      const hasHadEnough = resultsIn(pairings).length >= LADDER_GAMES;
      if (division.terms.format === 'LADDER' && status === 'RUNNING' && hasHadEnough)
        await host.endTournament({ tournamentId: id }).catch(unless(['WRONG_PHASE']));
    }
  }
}

const asEntrant = (client) => entrant({ ask: (query, variables) => client.ask(query, variables) });

const resultsIn = (pairings) => pairings.flatMap(({ results }) => results);

const isAborted = ({ result }) => result.reason === 'ABANDONED';

const OUTCOMES = { 1: 'FIRST_WON', 2: 'SECOND_WON', none: 'DRAWN' };

function checkTournament(final, { division, updates }) {
  const { mode, format, gamesPerPairing = 2 } = division.terms;
  const { status, games, results, pairings, standings } = final;
  const at = (what) => `${what}, in a ${format} of ${mode}`;
  const byGame = (a, b) => `${a.gameId}`.localeCompare(b.gameId);
  const isGivenUp = (game) =>
    games.filter(isAborted).length >= MOST_ABORTS && results.some((r) => r.gameId === game.id);
  const resultOf = ({ id, players: [first, second], result }) => ({
    gameId: id,
    firstId: first.account.id,
    secondId: second.account.id,
    outcome: OUTCOMES[result.winner?.seat ?? 'none'],
  });

  expect(status, at('it came to its end')).toBe('FINISHED');
  expect(
    games.filter(({ result }) => !/PLAYED_OUT|ABANDONED/.test(result?.reason)),
    at('no game was left running, or lost on time'),
  ).toEqual([]);
  const played = games.filter((game) => !isAborted(game) || isGivenUp(game));
  expect(results.toSorted(byGame), at('each game counts once, and nothing else does')).toEqual(
    played.map(resultOf).sort(byGame),
  );
  expect(results, at('every result that was told is stored')).toEqual(
    expect.arrayContaining(updates.flatMap((each) => resultsIn(each.pairings))),
  );
  const versions = updates.map(({ version }) => version);
  expect(versions, at('no update went back')).toEqual(versions.toSorted((a, b) => a - b));
  const counted = standings.reduce((sum, row) => sum + row.wins + row.draws + row.losses, 0);
  expect(counted, at('the standings hold each game')).toBe(2 * results.length);
  if (format === 'LADDER') return;
  expect(
    pairings.map((pairing) => pairing.results.length),
    at('each pairing had its games'),
  ).toEqual(pairings.map(({ secondId }) => (secondId ? gamesPerPairing : 0)));
  expect(pairings, at('each pairing was made once')).toHaveLength(division.pairings);
}
