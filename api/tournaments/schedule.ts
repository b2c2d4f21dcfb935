// Which pairings a running tournament adds, and which of them are played or forfeited now.
import { setImmediate } from 'node:timers/promises';
import type { EntrantRow, ResultRow } from '../../db/tournament-store.ts';
import type { Draft } from './draft.ts';
import { forfeitsOf } from './results.ts';
import { ladderPairings } from './rules/ladder.ts';
import { isOver, newPairings, newPairingsInSlices } from './rules/progress.ts';
import type { Pairing } from './rules/tournament.ts';
import type { PairingState, TournamentState } from './state.ts';

/** A field up to this size is paired too quickly for a pause to be worth its wait. */
const SMALL_FIELD = 64;

interface Circumstances {
  readonly now: number;
  /** The entrants who are there. */
  readonly present: ReadonlySet<string>;
  /** Whether a game that is due has waited its full time for this one, who is not. */
  readonly hasWaited: (pairing: PairingState, accountId: string) => boolean;
  /** The most games that may be under way. */
  readonly mostAtOnce: number;
  readonly newGameId: () => string;
}

function addPairings(draft: Draft, pairings: readonly Pairing[]): void {
  draft.change({ pairings: pairings.map((pairing) => ({ ...pairing, gameId: null, aborts: 0 })) });
}

/** Other games go on while a large field is paired. */
async function newPairingsOf(state: TournamentState): Promise<Pairing[]> {
  if (state.entrants.length <= SMALL_FIELD) return newPairings(state);
  const work = newPairingsInSlices(state);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}

const entrantsOf = (pairings: readonly PairingState[]) =>
  pairings.flatMap(({ first, second }) => [first, second ?? first]);

/** A ladder that has no room for another pairing finishes with the last of those that it has. */
export function pairLadder(
  draft: Draft,
  present: ReadonlySet<string>,
  isWorthWaitingFor: (pairing: PairingState) => boolean,
  mostGames: number,
): void {
  const { state } = draft;
  const room = Math.max(0, Math.floor(mostGames / state.gamesPerPairing) - state.pairings.length);
  if (room === 0 && state.openPairings.length === 0) draft.setStatus('FINISHED');
  const paired = new Set(entrantsOf(state.openPairings));
  const free = [...present].filter((id) => !paired.has(id));
  const busy = entrantsOf(state.openPairings.filter(isWorthWaitingFor));
  if (free.length < 2 || room === 0) return;
  addPairings(draft, ladderPairings(state, { free, busy }, state.standings).slice(0, room));
}

/** Gives each due pairing its next game, or its forfeits, unless it waits. True after a forfeit. */
function beginDueGames(draft: Draft, circumstances: Circumstances): boolean {
  const [{ state }, { now, present, hasWaited, mostAtOnce, newGameId }] = [draft, circumstances];
  const [entrants, pairings, results]: [EntrantRow[], PairingState[], ResultRow[]] = [[], [], []];
  const room = mostAtOnce - state.playing.length;
  for (const pairing of state.duePairings.filter(({ gameId }) => gameId === null)) {
    const both = entrantsOf([pairing]).flatMap((id) => state.entries.get(id) ?? []);
    const withdrawn = both.filter(({ status }) => status !== 'IN');
    const absent =
      withdrawn.length > 0 ? withdrawn : both.filter(({ accountId }) => !present.has(accountId));
    const awaited = absent.filter(({ status, isAway }) => status === 'IN' && !isAway);
    const stillAwaited = awaited.filter(({ accountId }) => !hasWaited(pairing, accountId));
    if (absent.length === 0) {
      if (pairings.length < room) pairings.push({ ...pairing, gameId: newGameId() });
    } else if (stillAwaited.length === 0) {
      const absentIds = absent.map(({ accountId }) => accountId);
      entrants.push(...awaited.map((entry) => ({ ...entry, isAway: true })));
      results.push(...forfeitsOf(state, pairing, absentIds, now));
    }
  }
  draft.change({ entrants, pairings, results });
  return results.length > 0;
}

/** One step. Gives whether it may have left more to do at once, as when forfeits have ended a round. */
export async function advance(draft: Draft, circumstances: Circumstances): Promise<boolean> {
  const { state } = draft;
  const isIdle = state.openPairings.length === 0;
  if (isIdle || state.format === 'KNOCKOUT') addPairings(draft, await newPairingsOf(state));
  const hasPaired = draft.state !== state;
  if (!isIdle || hasPaired || !isOver(state))
    return beginDueGames(draft, circumstances) || hasPaired;
  draft.setStatus('FINISHED');
  return false;
}
