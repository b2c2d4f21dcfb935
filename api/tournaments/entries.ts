// Who is in a tournament's field.
import type { EntrantRow } from '../../db/tournament-store.ts';
import { Refusal } from '../engine/refusal.ts';
import { atMost, type Limits } from '../limits/limits.ts';
import type { Draft } from './draft.ts';
import { plannedRounds } from './rules/progress.ts';
import { lastRound } from './rules/tournament.ts';
import { isUnfinished, type TournamentState } from './state.ts';

export const newEntry = (accountId: string, seed: number, firstRound = 1): EntrantRow => ({
  accountId,
  seed,
  firstRound,
  status: 'IN',
  timedOutAt: null,
  isAway: false,
});

export const tournamentIsOver = () =>
  new Refusal('WRONG_PHASE', 'This tournament is over; choose another.');

function refuseLateEntry(state: TournamentState): void {
  const { row, format, pairings } = state;
  if (!isUnfinished(row)) throw tournamentIsOver();
  if (row.status === 'OPEN' || format === 'LADDER') return;
  if (format === 'SWISS' && lastRound(pairings) < (plannedRounds(state) ?? 0)) return;
  const fault = format === 'SWISS' ? 'Its last round has begun' : 'It has started';
  throw new Refusal('WRONG_PHASE', `${fault}, and it takes no more entrants; choose another.`);
}

/** Without the games that break a knockout's ties. A ladder ends when it reaches the limit. */
function plannedGames(state: TournamentState): number {
  const { format, entrants, gamesPerPairing } = state;
  if (format === 'KNOCKOUT') return entrants.length * gamesPerPairing;
  return (plannedRounds(state) ?? 0) * (entrants.length >> 1) * gamesPerPairing;
}

/** Entering again changes nothing. Someone who withdrew may come back while late entrants may come. */
export function enter(draft: Draft, accountId: string, limits: Limits): void {
  const { entries, entrants, pairings, row } = draft.state;
  const earlier = entries.get(accountId);
  if (earlier?.status === 'IN') return;
  if (earlier?.status === 'REMOVED') {
    throw new Refusal('FORBIDDEN', 'The host has removed this entrant from the tournament.');
  }
  refuseLateEntry(draft.state);
  const seed = Math.max(0, ...entrants.map((each) => each.seed)) + 1;
  const entry = earlier?.firstRound
    ? { ...earlier, status: 'IN' as const }
    : newEntry(accountId, seed, row.status === 'OPEN' ? 1 : lastRound(pairings) + 1);
  draft.change({ entrants: [entry] });
  const advice = 'ask the host to open another';
  atMost(limits, 'entrants', draft.state.entrants.length, advice);
  atMost(
    limits,
    'tournamentGames',
    plannedGames(draft.state),
    `with one more entrant it would have more, so ${advice}`,
  );
}

/** Before the start it leaves no trace. After it, their results stand and the rest are forfeits. */
export function withdraw(draft: Draft, accountId: string, status: 'WITHDRAWN' | 'REMOVED'): void {
  const { entries, row } = draft.state;
  const entry = entries.get(accountId);
  if (!entry) throw new Refusal('NOT_FOUND', 'That account has not entered this tournament.');
  if (!isUnfinished(row)) throw tournamentIsOver();
  if (entry.status === status || entry.status === 'REMOVED') return;
  const firstRound = row.status === 'OPEN' ? 0 : entry.firstRound;
  draft.change({ entrants: [{ ...entry, status, firstRound }] });
}

/** A ladder's entrants may all come later. */
export const canStart = ({ format, entrants }: TournamentState) =>
  format === 'LADDER' || entrants.length >= 2;

/** Seeds by rating. The unrated come last, and equals keep the order in which they entered. */
export function start(draft: Draft, ratings: ReadonlyMap<string, number>): void {
  const ratingOf = ({ accountId }: EntrantRow) => ratings.get(accountId) ?? -Number.MAX_VALUE;
  const seeded = [...draft.state.entries.values()]
    .filter(({ status }) => status === 'IN')
    .sort((a, b) => ratingOf(b) - ratingOf(a) || a.seed - b.seed)
    .map((entry, index) => ({ ...entry, seed: index + 1 }));
  draft.change({ entrants: seeded });
  draft.setStatus('RUNNING');
}
