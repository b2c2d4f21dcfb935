import type { Mode } from '../../games/index.ts';
import { type Refusal, tooLarge } from '../../engine/refusal.ts';
import type { EndReason } from '../../engine/table/facts.ts';
import { type Charter, rulesOf } from '../../engine/table/game.ts';
import type { Caller } from './table-opener.ts';
import type { Referee } from '../commit/executor.ts';

export type Opening = Pick<Charter, 'id' | 'mode' | 'hostId'>;

/** One limit on unfinished games, and whose count it is. */
export interface Cap {
  readonly key: string;
  readonly limit: number;
  refusal(): Refusal;
}

/** Takes back what an opening counted, once the game turns out not to be a waste of rows. */
export type OpeningRefund = (outcome: 'played out' | 'never opened') => void;

export interface Allowance {
  /** Counts an opening toward the limits of ten minutes, or rejects with a refusal. */
  spendOpening(host: Caller): Promise<OpeningRefund>;
  /** The same for asking for a seat that one has, which changes nothing but stores its request id. */
  spendRejoin(caller: Caller): Promise<void>;
  /**
   * Counts a game against its opener, or throws a refusal. Returns the way to uncount it. A game
   * from before a restart has no address, and is never refused.
   */
  hold(game: Opening, address: string | null): () => void;
  /** What `hold` holds a game against, for a count that several nodes keep together. */
  capsOn(game: Opening, address: string): Cap[];
  /** The drafts, flags and joins that one account may add to one game's history. */
  readonly asides: number;
  /** A turn-based game is abandoned at this version, since players could agree never to end it. */
  readonly gameEvents: number;
}

export const BOUNDLESS: Allowance = {
  spendOpening: () => Promise.resolve(() => undefined),
  spendRejoin: () => Promise.resolve(),
  gameEvents: Infinity,
  hold: () => () => undefined,
  capsOn: () => [],
  asides: Infinity,
};

export const tooManyAsides = (limit: number) =>
  tooLarge(limit, 'drafts, flags and joins of one player in one game', 'play on without');

interface Entry {
  readonly mode: Mode;
  readonly release: () => void;
  readonly refund: OpeningRefund | undefined;
  readonly asides: Map<string, number>;
}

const CUT_SHORT: readonly EndReason[] = ['ABANDONED', 'RESIGNED', 'TIMED_OUT'];

/** Counts the games that are not over, and what is done in them that brings their end no nearer. */
export class Quota {
  readonly #games = new Map<string, Entry>();

  constructor(
    referee: Referee,
    readonly allowance: Allowance,
  ) {
    referee.onCommit(({ game }, isOwn) => {
      const { charter, result, version } = game;
      if (result) this.leave(charter.id, result.reason);
      else if (isOwn && version >= allowance.gameEvents && !rulesOf(game).realTime) {
        void referee.abort(charter.id);
      }
    });
  }

  enter(game: Opening, address: string | null, refund?: OpeningRefund): void {
    const release = this.allowance.hold(game, address);
    this.#games.set(game.id, { mode: game.mode, release, refund, asides: new Map() });
  }

  leave(gameId: string, reason: EndReason = 'ABANDONED'): void {
    const entry = this.#games.get(gameId);
    this.#games.delete(gameId);
    entry?.release();
    if (!CUT_SHORT.includes(reason)) entry?.refund?.('played out');
  }

  /** Takes note of games that have ended elsewhere. A server on its own has none. */
  recount(): Promise<void> {
    return Promise.resolve();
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
