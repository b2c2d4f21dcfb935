import { randomUUID } from 'node:crypto';
import DataLoader from 'dataloader';
import type { Counters } from '../../db/cluster.ts';
import type { Account, AccountKind, AccountStore, StoredAccount } from '../../db/store.ts';
import { Queues } from '../concurrency/queues.ts';
import { orThrow, quoted, Refusal, tooLarge } from '../engine/refusal.ts';
import type { Limits } from '../limits/limits.ts';
import { Throttle } from '../limits/throttle.ts';
import { nameKey, readName } from './names.ts';
import { checkPassword, hashPassword, passwordMatches } from './passwords.ts';
import { mintToken, type Session, type Sessions } from './sessions.ts';

export interface Credentials {
  readonly username: string;
  readonly password: string;
}

export interface SignedIn {
  readonly token: string;
  readonly account: Account;
}

const publicPart = ({ id, username, kind, ownerId }: Account): Account => ({
  id,
  username,
  kind,
  ownerId,
});

const newAccount = (username: string, kind: AccountKind): StoredAccount => ({
  id: randomUUID(),
  username,
  kind,
  nameKey: kind === 'GUEST' ? null : nameKey(username),
  ownerId: null,
  passwordHash: null,
  createdAt: Date.now(),
});

function nameTaken(username: string, kind?: AccountKind): Refusal {
  const advice = kind === 'BOT' ? 'pick another' : 'sign in, or pick another';
  return new Refusal('NAME_TAKEN', `The name ${quoted(username)} is taken; ${advice}.`);
}

export class Accounts {
  readonly #signUps: Throttle;
  readonly #failuresByAddress: Throttle;
  readonly #failuresByName: Throttle;
  readonly #failuresByAccount: Throttle;
  readonly #signIns: Throttle;
  readonly #tries = new Queues();
  readonly #namings = new Queues();

  /** Batches the look-ups of a list. It caches nothing, since a guest's name can change. */
  readonly #byId = new DataLoader<string, Account>(
    async (ids) => {
      const found = new Map((await this.store.byIds(ids)).map((each) => [each.id, each]));
      return ids.map((id) => found.get(id) ?? new Error(`Account ${id} is missing.`));
    },
    { cache: false, maxBatchSize: 500 },
  );

  constructor(
    private readonly store: AccountStore,
    private readonly sessions: Sessions,
    private readonly limits: Limits,
    counters: Counters,
  ) {
    this.#signUps = new Throttle(counters, limits, 'signUps');
    this.#signIns = new Throttle(counters, limits, 'signIns');
    this.#failuresByAddress = new Throttle(counters, limits, 'failedSignIns');
    this.#failuresByName = new Throttle(counters, limits, 'nameFailedSignIns');
    this.#failuresByAccount = new Throttle(counters, limits, 'accountFailedSignIns');
  }

  byId(id: string): Promise<Account> {
    return this.#byId.load(id);
  }

  async byName(username: string): Promise<Account | null> {
    const account = await this.store.byName(nameKey(username));
    return account && publicPart(account);
  }

  botsOf({ id }: Account): Promise<Account[]> {
    return this.store.botsOf(id);
  }

  async signInAsGuest(typed: string, address: string): Promise<SignedIn> {
    const username = await this.#freeName(typed, address);
    return this.#add(newAccount(username, 'GUEST'));
  }

  /** A guest keeps their id, and with it their games. Anyone else gets a new account. */
  async register(input: Credentials, caller: Session | null, address: string): Promise<SignedIn> {
    const password = orThrow(checkPassword(input.password));
    const username = await this.#freeName(input.username, address);
    const passwordHash = await hashPassword(password);
    return this.#add({ ...newAccount(username, 'REGISTERED'), passwordHash }, caller?.accountId);
  }

  /** For a bot that the owner already has, it replaces the token. */
  async createBot(owner: Account, typed: string, address: string): Promise<SignedIn> {
    if (owner.kind === 'BOT') {
      throw new Refusal('FORBIDDEN', "A bot cannot make bots; use its owner's token.");
    }
    const username = orThrow(readName(typed));
    // In turn, so that a retry which overtakes its first call finds the bot and not a taken name.
    return this.#namings.run(owner.id, async () => {
      const holder = await this.store.byName(nameKey(username));
      if (holder?.ownerId === owner.id) {
        return { token: await this.sessions.replaceAll(holder.id), account: publicPart(holder) };
      }
      if ((await this.store.botsOf(owner.id)).length >= this.limits.bots) {
        throw tooLarge(this.limits.bots, 'bots for one owner', 'use one of those that you have');
      }
      await this.#signUps.spend(address);
      return this.#add({ ...newAccount(username, 'BOT'), ownerId: owner.id });
    });
  }

  async signIn({ username, password }: Credentials, address: string): Promise<SignedIn> {
    const key = nameKey(orThrow(readName(username)));
    const who = `${address} ${key}`;
    // One try at a time, so that right passwords sent together do not fill the allowance.
    const account = await this.#tries.run(who, () =>
      this.#failuresByName.countingFailure(who, () =>
        this.#failuresByAddress.countingFailure(address, () =>
          this.#failuresByAccount.countingFailure(key, async () => {
            await this.#signIns.spend(address);
            return this.#check(key, password);
          }),
        ),
      ),
    );
    if (!account) {
      throw new Refusal('UNAUTHENTICATED', 'No account has this name and password; check both.');
    }
    const { token, stored } = mintToken(account.id);
    await this.store.addToken(stored);
    return { token, account: publicPart(account) };
  }

  async #check(key: string, password: string): Promise<Account | null> {
    const account = await this.store.byName(key);
    const matches =
      account?.passwordHash && (await passwordMatches(password, account.passwordHash));
    return matches ? account : null;
  }

  async #freeName(typed: string, address: string): Promise<string> {
    const username = orThrow(readName(typed));
    await this.#signUps.spend(address);
    if (await this.store.byName(nameKey(username))) throw nameTaken(username);
    return username;
  }

  async #add(account: StoredAccount, guestId: string | null = null): Promise<SignedIn> {
    const { token, stored } = mintToken(account.id);
    const id = await this.store.add(account, stored, guestId);
    if (id === null) throw nameTaken(account.username, account.kind);
    return { token, account: publicPart({ ...account, id }) };
  }
}
