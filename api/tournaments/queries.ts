import DataLoader from 'dataloader';
import type {
  TournamentListing,
  TournamentRow,
  TournamentStore,
} from '../../db/tournament-store.ts';
import type { GameTypes } from '../engine/game-type.ts';
import { squeezed } from '../engine/words.ts';
import { isGameId } from '../runtime/lobby/codes.ts';
import type { TournamentFeed, TournamentFeeds } from './feeds.ts';
import type { TournamentState } from './state.ts';
import { noSuchTournament, type TournamentStates } from './states.ts';

interface Viewer {
  readonly viewerId: string | null;
}

/** All the ways to read tournaments. A row is cheap, and its entrants and pairings are read on demand. */
export class TournamentQueries {
  readonly #rows: DataLoader<string, TournamentRow | null>;
  /** So that the fields of one answer show one version, and its standings are worked out once. */
  readonly #details = new WeakMap<TournamentRow, TournamentState | Promise<TournamentState>>();

  constructor(
    private readonly store: TournamentStore,
    private readonly states: TournamentStates,
    private readonly feeds: TournamentFeeds,
    private readonly types: GameTypes,
  ) {
    states.onChange((state) => this.#details.set(state.row, state));
    this.#rows = new DataLoader(
      async (ids) => {
        const rows = await store.byIds([...new Set(ids)]);
        return ids.map((id) => rows.find((row) => row.id === id) ?? null);
      },
      { cache: false },
    );
  }

  /** Null if there is none, or it is private and the viewer has no part in it. */
  async get(id: string, viewerId: string | null): Promise<TournamentRow | null> {
    const row = isGameId(id) ? (await this.states.read(id))?.row : null;
    return row && (await this.existsFor(row, { viewerId })) ? this.#playable(row) : null;
  }

  /** As `get`, with one query for a whole list of games. */
  async ofGame(id: string, viewer: Viewer): Promise<TournamentRow | null> {
    const row = await this.#rows.load(id);
    return row && (await this.existsFor(row, viewer)) ? row : null;
  }

  /** It asks who the viewer is only for a private one, so that others' results can be shared. */
  async existsFor(row: TournamentRow, viewer: Viewer): Promise<boolean> {
    return !row.isPrivate || this.hasPart(row, viewer.viewerId);
  }

  async byCode(typed: string): Promise<TournamentRow | null> {
    const row = await this.store.byCode(squeezed(typed));
    return row && this.#playable(row);
  }

  list(listing: TournamentListing): Promise<TournamentRow[]> {
    return this.store.list(listing);
  }

  async hasPart({ id, hostId }: TournamentRow, viewerId: string | null): Promise<boolean> {
    return viewerId !== null && (viewerId === hostId || this.store.hasPart(id, viewerId));
  }

  /** Calls `read` at once if the details are at hand. */
  withDetails<T>(row: TournamentRow, read: (state: TournamentState) => T): T | Promise<T> {
    const details = this.#details.get(row) ?? this.states.atLeast(row);
    this.#details.set(row, details);
    return details instanceof Promise ? details.then(read) : read(details);
  }

  async watch(id: string, viewerId: string | null): Promise<TournamentFeed> {
    const row = await this.get(id, viewerId);
    if (!row) throw noSuchTournament(id);
    const feed = this.feeds.open(id, async () => {
      if (!(await this.hasPart(row, viewerId))) throw noSuchTournament(id);
    });
    try {
      // It listens by now, so this is no older than what it could have missed.
      return feed.begin(await this.states.atLeast(row));
    } catch (error) {
      feed.close();
      throw error;
    }
  }

  /** Refuses one whose plug-in is missing. */
  #playable(row: TournamentRow): TournamentRow {
    this.types.get(row.mode);
    return row;
  }
}
