import assert from 'node:assert/strict';
import { Refusal } from '../../../api/engine/refusal.ts';
import { isOver } from '../../../api/engine/table/game.ts';
import { isInDoubt } from '../gate.ts';
import { authorOf, isStopOfBroken } from '../oracle.ts';
import { ABSENTEE } from '../world.ts';
import { same } from './same.ts';

/** A tick to take a tournament up, one to try a failed step again, and one for the step after it. */
const GRACE_MS = 4000;

/** The longest turn of a simulated tournament, and the ten seconds that an absent entrant gets. */
const WAIT_MS = 40_000;

const resultsOf = (state) => state?.pairings.flatMap(({ games }) => games) ?? [];
const namedBy = (state) => state?.playing.map(({ gameId }) => gameId) ?? [];
const seatsOf = ({ players }) => players.map(({ accountId }) => accountId);
const isAborted = (game) => game?.result?.reason === 'ABANDONED';

const WINNERS = { FIRST_WON: 1, SECOND_FORFEITED: 1, SECOND_WON: 2, FIRST_FORFEITED: 2 };

/** No game of a tournament is lost, doubled or counted twice, and nothing stalls it. */
export function tournamentsCountEachGameOnce(world) {
  const { oracle, time } = world;
  const gameOf = (id) => oracle.entries.get(id)?.game;
  /** By tournament or game, the uptime at which it last changed or was named by a pairing. */
  const changedAt = new Map();
  /** As `tournament account`. They may have come back since. */
  const everOut = new Set();
  const openings = new Map();
  let lastTrouble = -Infinity;
  let wasSetBack = false;
  const noteTrouble = () => (lastTrouble = time.uptime());
  const isQuietFor = (id, ms) => time.uptime() > Math.max(lastTrouble, changedAt.get(id)) + ms;

  function judgeResult(state, { gameId, first, second, outcome }) {
    const name = oracle.nameOf(state.row.id);
    if (gameId === null) {
      const mayForfeit = (id) => id === ABSENTEE.id || everOut.has(`${state.row.id} ${id}`);
      const losers = [first, second].filter((_, index) => WINNERS[outcome] !== index + 1);
      return assert(losers.every(mayForfeit), `${name} made ${losers} forfeit, who had come.`);
    }
    const [game, gameName] = [gameOf(gameId), oracle.nameOf(gameId)];
    assert(game?.result && !isAborted(game), `${name} counted ${gameName}, which has no result.`);
    same([first, second], seatsOf(game), `${name} counted ${gameName} for other players.`);
    const { winner } = game.result;
    // Of two who are level, one who has left a round loses it.
    const expected = winner ?? game.players.find((each) => !each.hasLeft)?.seat;
    const counted = WINNERS[outcome];
    const isRight = counted === expected || (winner === null && counted === undefined);
    assert(isRight, `${name} counted ${gameName} as ${outcome}.`);
  }

  function judgeOpening(state, game) {
    const name = oracle.nameOf(game.config.id);
    assert(namedBy(state).includes(game.config.id), `No pairing asked for ${name}.`);
    const rivals = oracle.running.filter(
      (other) => other !== game && other.config.tournamentId === state.row.id,
    );
    const isDoubled = rivals.flatMap(seatsOf).some((id) => seatsOf(game).includes(id));
    assert(!isDoubled, `A player of ${name} is still in another game of its tournament.`);
  }

  function judgeEnding(state, change) {
    const { game } = change;
    const name = oracle.nameOf(game.config.id);
    if (isAborted(game) && !isStopOfBroken(world, change))
      assert(state.row.status !== 'RUNNING', `A running tournament aborted ${name}.`);
    const loser = game.players.find(({ seat }) => seat !== game.result.winner);
    if (game.result.reason === 'RESIGNED')
      assert(everOut.has(`${state.row.id} ${loser.accountId}`), `${name} was resigned unasked.`);
  }

  return {
    down: noteTrouble,
    failed: noteTrouble,
    tournamentFailed: noteTrouble,
    interrupted({ ms }) {
      noteTrouble();
      wasSetBack ||= ms < 0;
    },

    tournamentAnswered({ call: { name, account, input }, row, error }) {
      if (error) {
        const isClear = error instanceof Refusal || isInDoubt(error);
        return assert(isClear, `A tournament's ${name} failed without a code: ${error.stack}`);
      }
      const state = oracle.tournaments.get(row.id);
      assert(
        state?.row.version >= row.version,
        `${account.id} was told of an unstored tournament.`,
      );
      if (name === 'join') assert(state.entries.has(account.id), `${account.id}'s entry is lost.`);
      if (name === 'create') same(row.id, openings.get(input.requestId), 'A retry got another.');
    },

    tournamentStored({ before, state }) {
      const { id, requestId, status, format, gamesPerPairing } = state.row;
      const name = oracle.nameOf(id);
      assert(before || !openings.has(requestId), `${requestId} opened a second tournament.`);
      openings.set(requestId, id);
      changedAt.set(id, time.uptime());
      for (const entry of state.entries.values())
        if (entry.status !== 'IN') everOut.add(`${id} ${entry.accountId}`);

      const [earlier, results] = [resultsOf(before), resultsOf(state)];
      const keyOf = ({ round, position, number }) => `${round} ${position} ${number}`;
      const known = new Set(earlier.map(keyOf));
      const kept = results.filter((each) => known.has(keyOf(each)));
      same(kept, earlier, `${name} changed a result.`);
      const counted = results.flatMap(({ gameId }) => gameId ?? []);
      assert(new Set(counted).size === counted.length, `${name} counted a game twice.`);
      for (const result of results) if (!kept.includes(result)) judgeResult(state, result);

      const [named, namedBefore] = [namedBy(state), namedBy(before)];
      for (const gameId of named)
        if (!namedBefore.includes(gameId)) changedAt.set(gameId, time.uptime());
      for (const gameId of namedBefore.filter((each) => !named.includes(each))) {
        const isSettled = counted.includes(gameId) || isAborted(gameOf(gameId));
        assert(isSettled, `${name} lost ${oracle.nameOf(gameId)}.`);
      }
      if (status !== 'FINISHED' || format !== 'ROUND_ROBIN') return;
      const size = state.entrants.length;
      const planned = ((size * (size - 1)) / 2) * gamesPerPairing;
      assert(results.length === planned, `${name} ended after ${results.length} of its games.`);
    },

    stored(change) {
      const { before, game } = change;
      const state = oracle.tournaments.get(game.config.tournamentId);
      if (!state) return;
      changedAt.set(game.config.id, time.uptime());
      if (!before) judgeOpening(state, game);
      else if (authorOf(change) === 'tournament') judgeEnding(state, change);
    },

    stepped() {
      if (world.gate.writes.some(({ uptime }) => uptime < time.uptime())) noteTrouble();
      for (const [id, state] of oracle.tournaments) {
        const [name, isRunning] = [oracle.nameOf(id), state.row.status === 'RUNNING'];
        for (const gameId of namedBy(state).filter((each) => isQuietFor(each, GRACE_MS))) {
          const game = gameOf(gameId);
          assert(game, `${name} has stalled, and does not open a game.`);
          assert(!isOver(game), `${name} has stalled, and does not count a game.`);
          assert(isRunning || !isQuietFor(id, GRACE_MS), `${name} is over, and a game goes on.`);
        }
        if (!isRunning || state.format === 'LADDER' || namedBy(state).length > 0) continue;
        // After the system clock is set back, nobody is taken for absent until it has caught up.
        const waitMs = !state.entries.has(ABSENTEE.id) ? 0 : wasSetBack ? Infinity : WAIT_MS;
        assert(!isQuietFor(id, GRACE_MS + waitMs), `${name} has stalled, with no game.`);
      }
    },
  };
}
