import type {
  EntrantRow,
  PairingKey,
  PairingRow,
  ResultRow,
  TournamentDelta,
  TournamentRow,
} from '../../db/tournament-store.ts';
import { isPairingOver } from './rules/pairing.ts';
import { type Standing, standings } from './rules/standings.ts';
import type { Entrant, Tournament } from './rules/tournament.ts';

export interface PairingState extends PairingRow {
  readonly games: readonly ResultRow[];
}

export const keyOf = ({ round, position }: PairingKey) => `${round} ${position}`;

export const isUnfinished = ({ status }: TournamentRow) =>
  status === 'OPEN' || status === 'RUNNING';

/** One version of a whole tournament, in the form that its rules take. It is never changed. */
export class TournamentState implements Tournament {
  readonly entrants: readonly Entrant[];
  #standings: readonly Standing[] | undefined;
  #openPairings: readonly PairingState[] | undefined;

  private constructor(
    readonly row: TournamentRow,
    /** By account, with those who were out before the start. */
    readonly entries: ReadonlyMap<string, EntrantRow>,
    /** By round and position. */
    readonly pairings: readonly PairingState[],
    /** The index of each pairing. Later versions share it until they add one. */
    private readonly indexes: ReadonlyMap<string, number>,
  ) {
    this.entrants = [...entries.values()]
      .filter(({ firstRound }) => firstRound > 0)
      .map(({ accountId: id, seed, firstRound, status }) => ({
        id,
        seed,
        firstRound,
        hasWithdrawn: status !== 'IN',
      }));
  }

  static of(whole: TournamentDelta): TournamentState {
    return new TournamentState(whole.tournament, new Map(), [], new Map()).with(whole);
  }

  with(delta: Partial<TournamentDelta>): TournamentState {
    const { tournament = this.row, entrants = [], pairings: changed = [], results = [] } = delta;
    const entries = new Map(this.entries);
    for (const entry of entrants) entries.set(entry.accountId, entry);
    let [pairings, indexes] = [[...this.pairings], this.indexes];
    for (const row of changed) {
      const index = indexes.get(keyOf(row)) ?? pairings.length;
      pairings[index] = { ...row, games: pairings[index]?.games ?? [] };
    }
    if (pairings.length > indexes.size) {
      pairings = pairings.sort((a, b) => a.round - b.round || a.position - b.position);
      indexes = new Map(pairings.map((pairing, index) => [keyOf(pairing), index]));
    }
    for (const result of results) {
      const index = indexes.get(keyOf(result)) ?? -1;
      const pairing = pairings[index];
      if (!pairing) throw new RangeError(`There is no pairing ${keyOf(result)}.`);
      pairings[index] = { ...pairing, games: [...pairing.games, result] };
    }
    return new TournamentState(tournament, entries, pairings, indexes);
  }

  get format() {
    return this.row.format;
  }

  get gamesPerPairing() {
    return this.row.gamesPerPairing;
  }

  get rounds() {
    return this.row.rounds;
  }

  get standings(): readonly Standing[] {
    return (this.#standings ??= standings(this));
  }

  /** Those that have a game to play or to count. */
  get openPairings(): readonly PairingState[] {
    if (!isUnfinished(this.row)) return this.playing;
    return (this.#openPairings ??= this.pairings.filter((each) => !isPairingOver(this, each)));
  }

  get playing(): PairingState[] {
    return this.pairings.filter(({ gameId }) => gameId !== null);
  }

  /**
   * An entrant plays one pairing at a time, in the order of the rounds. These are the open ones that
   * are next for both.
   */
  get duePairings(): PairingState[] {
    const busy = new Set<string | null>();
    return this.openPairings.filter(({ first, second }) => {
      const isDue = !busy.has(first) && !busy.has(second);
      busy.add(first).add(second);
      return isDue;
    });
  }
}
