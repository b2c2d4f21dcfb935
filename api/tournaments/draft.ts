import type {
  EntrantRow,
  PairingRow,
  ResultRow,
  TournamentDelta,
  TournamentRow,
} from '../../db/tournament-store.ts';
import { keyOf, type TournamentState } from './state.ts';

function pairingRow({ round, position, first, second, gameId, aborts }: PairingRow): PairingRow {
  return { round, position, first, second, gameId, aborts };
}

/** The next version of a tournament, as it is put together. */
export class Draft {
  #state: TournamentState;
  readonly #entrants = new Map<string, EntrantRow>();
  readonly #pairings = new Map<string, PairingRow>();
  readonly #results: ResultRow[] = [];

  constructor(private readonly before: TournamentState) {
    this.#state = before;
  }

  /** With all that has been changed so far. */
  get state(): TournamentState {
    return this.#state;
  }

  change(delta: Partial<TournamentDelta>): void {
    const { entrants = [], pairings = [], results = [] } = delta;
    if (!delta.tournament && entrants.length + pairings.length + results.length === 0) return;
    for (const row of entrants) this.#entrants.set(row.accountId, row);
    for (const row of pairings) this.#pairings.set(keyOf(row), pairingRow(row));
    for (const row of results) this.#results.push(row);
    this.#state = this.#state.with(delta);
  }

  setStatus(status: TournamentRow['status']): void {
    this.change({ tournament: { ...this.#state.row, status } });
  }

  /** Null if nothing has changed. */
  toDelta(): TournamentDelta | null {
    const state = this.#state;
    if (state === this.before) return null;
    const { row, entrants, pairings } = state;
    const current = state.format === 'LADDER' ? undefined : state.openPairings[0];
    const tournament = {
      ...row,
      version: row.version + 1,
      round: row.status === 'CANCELLED' ? row.round : ((current ?? pairings.at(-1))?.round ?? 0),
      entrantCount: entrants.length,
      isActive:
        row.status === 'OPEN'
          ? row.startsAt !== null
          : row.status === 'RUNNING' || state.playing.length > 0,
    };
    return {
      tournament,
      entrants: [...this.#entrants.values()],
      pairings: [...this.#pairings.values()],
      results: this.#results,
    };
  }
}
