import type { AccountStore, Cleared } from '../../db/store.ts';
import { DAY_MS, type Sessions } from './sessions.ts';

/** How long an unused token, and an idle guest who never played, are kept. */
export const USUAL_DAYS = { tokenDays: 90, guestDays: 7 };

const EVERY_MS = 60 * 60_000;

/** Accounts looked at in one transaction, so that no game has to wait for long. */
const PAGE = 200;

interface Options {
  readonly guestDays: number;
  readonly onCleared: (counts: { guests: number; tokens: number }) => void;
  readonly report: (fault: unknown) => void;
}

/** Deletes expired tokens, and guests who never played: at the start, and every hour. */
export class Cleanup {
  readonly #timer = setInterval(() => void this.sweep(), EVERY_MS);
  #sweeping: Promise<void> | undefined;
  #isStopped = false;

  constructor(
    private readonly store: AccountStore,
    private readonly sessions: Sessions,
    private readonly options: Options,
  ) {
    void this.sweep();
  }

  sweep(): Promise<void> {
    return (this.#sweeping ??= this.#clear()
      .catch(this.options.report)
      .finally(() => (this.#sweeping = undefined)));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    await this.#sweeping;
  }

  async #clear(): Promise<void> {
    await this.sessions.renewOpen();
    const cutoffs = {
      tokens: this.sessions.expiredBefore(),
      guests: Date.now() - this.options.guestDays * DAY_MS,
    };
    const counts = { guests: 0, tokens: 0 };
    for (let after: string | null = ''; after !== null && !this.#isStopped;) {
      const { lastId, guests, tokens }: Cleared = await this.store.clear(cutoffs, after, PAGE);
      this.sessions.end(tokens);
      counts.guests += guests;
      counts.tokens += tokens.length;
      after = lastId;
    }
    if (counts.guests + counts.tokens > 0) this.options.onCleared(counts);
  }
}
