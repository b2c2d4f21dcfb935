import { LRUCache } from 'lru-cache';
import { CommitConflict } from '../../db/errors.ts';
import type { TournamentStore } from '../../db/tournament-store.ts';
import { Queues } from '../concurrency/queues.ts';
import { quoted, Refusal } from '../engine/refusal.ts';
import { Draft } from './draft.ts';
import { TournamentState } from './state.ts';

/** Counted in entrants and pairings, which take a few hundred bytes each. */
const CACHE_SIZE = 200_000;

/** Each try that fails is another node's success. */
const TRIES = 100;

export const noSuchTournament = (id: string) =>
  new Refusal(
    'NOT_FOUND',
    `There is no tournament ${quoted(id)}; check the id, or enter by its code.`,
  );

/**
 * The one way that a tournament is read and changed. What is in memory has always come from the
 * store, so it is right after a crash, another node's commit, or a commit whose answer was lost.
 */
export class TournamentStates {
  readonly #cache = new LRUCache<string, TournamentState>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ entries, pairings }) => 20 + entries.size + pairings.length,
  });
  readonly #queues = new Queues();
  readonly #listeners: ((state: TournamentState) => void)[] = [];

  constructor(private readonly store: TournamentStore) {}

  /** Called with each newer version that is read. */
  onChange(listener: (state: TournamentState) => void): void {
    this.#listeners.push(listener);
  }

  /** As last committed by any node. */
  async read(id: string): Promise<TournamentState | null> {
    const known = this.#cache.get(id);
    const delta = await this.store.changesSince(id, known?.row.version ?? 0);
    if (!delta) return null;
    // Another read may have come back first. Viewers share what was worked out from its state.
    const latest = this.#cache.get(id);
    if (latest && latest.row.version >= delta.tournament.version) return latest;
    const state = known?.with(delta) ?? TournamentState.of(delta);
    this.#cache.set(id, state);
    for (const listener of this.#listeners) listener(state);
    return state;
  }

  /** At least at this version, without asking the store if that is at hand. */
  async atLeast({ id, version }: { id: string; version: number }): Promise<TournamentState> {
    const known = this.#cache.get(id);
    const state = known && known.row.version >= version ? known : await this.read(id);
    if (!state) throw noSuchTournament(id);
    return state;
  }

  /** `edit` may be run more than once. Gives the tournament as it is afterwards. */
  change(id: string, edit: (draft: Draft) => void | Promise<void>): Promise<TournamentState> {
    return this.#queues.run(id, async () => {
      for (let tries = 1; ; tries++) {
        const before = await this.read(id);
        if (!before) throw noSuchTournament(id);
        const draft = new Draft(before);
        await edit(draft);
        const delta = draft.toDelta();
        if (!delta) return before;
        try {
          await this.store.commit(delta);
          return await this.atLeast(delta.tournament);
        } catch (error) {
          if (!(error instanceof CommitConflict) || tries === TRIES) throw error;
        }
      }
    });
  }
}
