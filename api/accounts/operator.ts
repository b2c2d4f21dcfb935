import { hash, timingSafeEqual } from 'node:crypto';
import type { Logger } from 'pino';
import type { Account, NameStore } from '../../db/store.ts';
import { quoted, Refusal } from '../engine/refusal.ts';
import type { Throttle } from '../limits/throttle.ts';
import type { Accounts } from './accounts.ts';
import type { Renames } from './renames.ts';

export const MIN_ADMIN_TOKEN = 16;

/** Who asks, and what they give as the server's `--admin-token`. */
export interface AdminCall {
  readonly adminToken: string;
  readonly address: string;
}

interface Dependencies {
  readonly accounts: Accounts;
  readonly names: NameStore;
  readonly renames: Renames;
  /** Gives the game's id. */
  readonly abortGame: (idOrCode: string) => Promise<string>;
  readonly wrongTokens: Throttle;
  readonly log: Logger;
}

/** An id is longer than a name can be. */
const ID = /^[0-9a-f-]{36}$/;

const LISTED_GUESTS = 10;

const digest = (secret: string) => hash('sha256', secret.trim(), 'buffer');

/** What whoever runs the server can do. Each try is logged. */
export class Operator {
  readonly #digest: Buffer | null;

  constructor(
    adminToken: string | undefined,
    private readonly deps: Dependencies,
  ) {
    this.#digest = adminToken === undefined ? null : digest(adminToken);
  }

  resetPassword(call: AdminCall, name: string) {
    return this.#onAccount(call, 'reset-password', name, async (account) => ({
      ...(await this.deps.accounts.credentials.issueResetCode(account)),
      account,
    }));
  }

  rename(call: AdminCall, name: string, newName: string): Promise<Account> {
    return this.#onAccount(call, 'rename', name, (account) =>
      this.deps.renames.rename(account, newName),
    );
  }

  /** Gives the account and its bots, as they were. */
  remove(call: AdminCall, name: string): Promise<Account[]> {
    return this.#onAccount(call, 'remove', name, async (account) => {
      const bots = await this.deps.accounts.botsOf(account);
      await this.deps.renames.delete(account);
      return [account, ...bots];
    });
  }

  abort(call: AdminCall, game: string): Promise<string> {
    return this.#logged(call, 'abort', game, () => this.deps.abortGame(game.trim()));
  }

  #onAccount<T>(
    call: AdminCall,
    action: string,
    name: string,
    work: (account: Account) => Promise<T>,
  ) {
    return this.#logged(call, action, name, async (entry) => {
      const account = await this.#find(name.trim());
      entry.accountId = account.id;
      if (account.kind !== 'HOUSE_BOT') return work(account);
      throw new Refusal(
        'FORBIDDEN',
        `${quoted(account.username)} is a house bot, which cannot be changed.`,
      );
    });
  }

  async #find(name: string): Promise<Account> {
    const { accounts, names } = this.deps;
    if (ID.test(name)) return accounts.find({ id: name });
    const holder = await accounts.byName(name);
    const found = holder ? [holder] : await names.guestsNamed(name.normalize('NFC'), LISTED_GUESTS);
    if (!found[0])
      throw new Refusal(
        'NOT_FOUND',
        `No account has the name ${quoted(name)}; check it, or give its id.`,
      );
    if (found.length === 1) return found[0];
    const ids = found.map(({ id }) => id).join(', ');
    throw new Refusal(
      'BAD_INPUT',
      `Several guests are called ${quoted(name)}; give an id, such as ${ids}.`,
    );
  }

  async #logged<T>(
    call: AdminCall,
    action: string,
    target: string,
    work: (entry: Record<string, string>) => Promise<T>,
  ): Promise<T> {
    await this.#admit(call, action);
    const entry = { action, target, address: call.address };
    try {
      const result = await work(entry);
      this.deps.log.warn(entry, 'The admin token was used');
      return result;
    } catch (error) {
      const failed = error instanceof Refusal ? error.code : 'INTERNAL';
      this.deps.log.warn({ ...entry, failed }, 'The admin token was used');
      throw error;
    }
  }

  async #admit({ adminToken, address }: AdminCall, action: string): Promise<void> {
    const { wrongTokens, log } = this.deps;
    const right = this.#digest;
    if (!right) {
      throw new Refusal('FORBIDDEN', 'This server has no operator; start it with --admin-token.');
    }
    // Once the guesses are spent, the right token is refused too, or the refusal would tell.
    const isRight = await wrongTokens.countingFailure(address, () =>
      Promise.resolve(timingSafeEqual(digest(adminToken), right) || null),
    );
    if (isRight) return;
    log.warn({ action, address }, 'A wrong admin token was refused');
    throw new Refusal('FORBIDDEN', "This is not the server's admin token; check --admin-token.");
  }
}
