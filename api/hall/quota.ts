import type { Mode } from '../games/modes.ts';
import { type Refusal, tooLarge } from '../games/refusal.ts';
import { type Charter, isOver } from '../games/table/game.ts';
import type { Referee } from './referee.ts';

export type Opening = Pick<Charter, 'id' | 'mode' | 'hostId'>;

/** One limit on unfinished games, and whose count it is. */
export interface Cap {
  readonly key: string;
  readonly limit: number;
  refusal(): Refusal;
}

export interface Allowance {
  /**
   * Counts a game against its opener, or throws a refusal. Returns the way to uncount it. A game
   * from before a restart has no address, and is never refused.
   */
  hold(game: Opening, address: string | null): () => void;
  /** What `hold` holds a game against, for a count that several nodes keep together. */
  capsOn(game: Opening, address: string): Cap[];
  /** The drafts, flags and joins that one account may add to one game's history. */
  readonly asides: number;
}

export const BOUNDLESS: Allowance = {
  hold: () => () => undefined,
  capsOn: () => [],
  asides: Infinity,
};

export const tooManyAsides = (limit: number) =>
  tooLarge(limit, 'drafts, flags and joins of one player in one game', 'play on without');

interface Entry {
  readonly mode: Mode;
  readonly release: () => void;
  readonly asides: Map<string, number>;
}

/** Counts the games that are not over, and what is done in them that brings their end no nearer. */
export class Quota {
  readonly #games = new Map<string, Entry>();

  constructor(
    referee: Referee,
    protected readonly allowance: Allowance,
  ) {
    referee.onCommit(({ game }) => {
      if (isOver(game)) this.leave(game.charter.id);
    });
  }

  enter(game: Opening, address: string | null): void {
    const release = this.allowance.hold(game, address);
    this.#games.set(game.id, { mode: game.mode, release, asides: new Map() });
  }

  leave(gameId: string): void {
    this.#games.get(gameId)?.release();
    this.#games.delete(gameId);
  }

  /** Without a bound on these, one game's history could grow until nobody could read it. */
  spendAside(gameId: string, accountId: string): void {
    const { asides: limit } = this.allowance;
    const counts = this.#games.get(gameId)?.asides;
    const count = counts?.get(accountId) ?? 0;
    if (count >= limit) throw tooManyAsides(limit);
    counts?.set(accountId, count + 1);
  }

  protected ids(): string[] {
    return [...this.#games.keys()];
  }

  unfinished(mode: Mode): number {
    let count = 0;
    for (const entry of this.#games.values()) if (entry.mode === mode) count++;
    return count;
  }
}
