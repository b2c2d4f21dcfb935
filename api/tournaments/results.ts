// How a tournament counts its games.
import type { EntrantRow, ResultRow } from '../../db/tournament-store.ts';
import type { Game } from '../engine/table/game.ts';
import type { Draft } from './draft.ts';
import { forfeitBy, nextGame } from './rules/pairing.ts';
import type { Outcome, Seats } from './rules/tournament.ts';
import type { PairingState, TournamentState } from './state.ts';

/** A game that can never be finished, such as a plug-in's that always throws, then counts as a draw. */
const MOST_ABORTS = 10;

/** Null for a game that the server aborted. Losing without having moved is a forfeit. */
function outcomeOf({ result, players }: Game): Outcome | null {
  if (!result || result.reason === 'ABANDONED') return null;
  const { winner, reason } = result;
  // A round runs to its end, also after its players have left.
  const [firstLeft = false, secondLeft = false] = players.map(({ hasLeft }) => hasLeft);
  if (winner === null) {
    if (reason === 'TIMED_OUT' || (firstLeft && secondLeft)) return 'BOTH_FORFEITED';
    return firstLeft ? 'SECOND_WON' : secondLeft ? 'FIRST_WON' : 'DRAWN';
  }
  const loser = players.find(({ seat }) => seat !== winner);
  if (reason !== 'PLAYED_OUT' && loser?.hasMoved === false)
    return forfeitBy(winner === 2, winner === 1);
  return winner === 1 ? 'FIRST_WON' : 'SECOND_WON';
}

function resultIn(
  pairing: PairingState,
  seats: Seats,
  outcome: Outcome,
  endedAt: number,
): ResultRow {
  const [{ round, position, gameId, games }, { first, second }] = [pairing, seats];
  return { round, position, number: games.length, first, second, outcome, gameId, endedAt };
}

/** Those who lost on time. Someone who made no move in all of `waitMs` is not waited for again. */
function timedOutIn(state: TournamentState, game: Game, waitMs: number): EntrantRow[] {
  const { result, players, config, lastChange } = game;
  if (result?.reason !== 'TIMED_OUT') return [];
  return players.flatMap(({ accountId, seat, hasMoved }) => {
    const entry = state.entries.get(accountId);
    const isAway = !hasMoved && lastChange - config.createdAt >= waitMs;
    return entry && seat !== result.winner ? { ...entry, timedOutAt: lastChange, isAway } : [];
  });
}

/** Counts each of these games, or else frees its pairing to play it again. */
export function countGames(draft: Draft, ended: ReadonlyMap<string, Game>, waitMs: number): void {
  const { state } = draft;
  const [entrants, pairings, results]: [EntrantRow[], PairingState[], ResultRow[]] = [[], [], []];
  for (const pairing of state.playing) {
    const game = ended.get(pairing.gameId ?? '');
    const seats = game && nextGame(state, pairing);
    if (!seats) continue;
    const isHopeless = state.row.status === 'RUNNING' && pairing.aborts + 1 >= MOST_ABORTS;
    const outcome = outcomeOf(game) ?? (isHopeless ? 'DRAWN' : null);
    pairings.push({ ...pairing, gameId: null, aborts: outcome ? 0 : pairing.aborts + 1 });
    if (outcome) results.push(resultIn(pairing, seats, outcome, game.lastChange));
    entrants.push(...timedOutIn(state, game, waitMs));
  }
  draft.change({ entrants, pairings, results });
}

/** All the games that a pairing has left, as forfeits by these entrants. */
export function forfeitsOf(
  state: TournamentState,
  pairing: PairingState,
  absent: readonly string[],
  now: number,
): ResultRow[] {
  let rest = pairing;
  for (let next = nextGame(state, rest); next; next = nextGame(state, rest)) {
    const outcome = forfeitBy(absent.includes(next.first), absent.includes(next.second));
    if (!outcome) break;
    rest = { ...rest, games: [...rest.games, resultIn(rest, next, outcome, now)] };
  }
  return rest.games.slice(pairing.games.length);
}
