import { randomUUID } from 'node:crypto';
import DataLoader from 'dataloader';
import type { Counters } from '../../db/cluster.ts';
import type { Account, AccountKind, AccountStore, Name, StoredAccount } from '../../db/store.ts';
import { Queues } from '../concurrency/queues.ts';
import { orThrow, quoted, Refusal, tooLarge } from '../engine/refusal.ts';
import type { Limits } from '../limits/limits.ts';
import { Throttle } from '../limits/throttle.ts';
import { Blocks } from './blocks.ts';
import { Credentials, type NameAndPassword } from './credentials.ts';
import { nameFor, nameTaken, whyTaken } from './name-registry.ts';
import { DELETED_NAME, nameKey, readName, readNewName } from './names.ts';
import { checkPassword, hashPassword } from './passwords.ts';
import {
  hashOf,
  mintToken,
  publicPart,
  type Session,
  type Sessions,
  type SignedIn,
} from './sessions.ts';

/** One of the two. */
export interface AccountChoice {
  readonly username?: string | null | undefined;
  readonly id?: string | null | undefined;
}

interface Registration extends NameAndPassword {
  readonly requestId?: string | null | undefined;
}

const MAX_REQUEST_ID = 128;

const newAccount = (username: string, kind: AccountKind): StoredAccount & Name => ({
  id: randomUUID(),
  ...nameFor(username, kind),
  kind,
  ownerId: null,
  passwordHash: null,
  retryKey: null,
  createdAt: Date.now(),
});

const adviceFor = (kind: AccountKind) =>
  kind === 'BOT' ? 'pick another' : 'sign in, or pick another';

/** What tells a registration that is sent again from another: its id, or else the guest's token. */
function retryKeyOf({ requestId }: Registration, caller: Session | null): string | null {
  if (requestId == null) return caller && hashOf(`token ${caller.tokenHash}`);
  if (requestId !== '' && requestId.length <= MAX_REQUEST_ID) return hashOf(`id ${requestId}`);
  throw new Refusal('BAD_INPUT', `A requestId has 1 to ${MAX_REQUEST_ID} characters; try a UUID.`);
}

/** Makes accounts and finds them. */
export class Accounts {
  readonly credentials: Credentials;
  readonly blocks: Blocks;
  readonly #signUps: Throttle;
  readonly #namings = new Queues();

  /** Batches the look-ups of a list. It caches nothing, since names can change. */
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
    this.credentials = new Credentials(store, sessions, limits, counters);
    this.blocks = new Blocks(store, limits);
    this.#signUps = new Throttle(counters, limits, 'signUps');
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

  /** Guests share names, so only an id finds one. */
  async find({ username, id }: AccountChoice): Promise<Account> {
    const given = username ?? id;
    if (given == null || (username != null && id != null)) {
      throw new Refusal('BAD_INPUT', 'Give either `username` or `id`, and not both.');
    }
    const found = await (id == null ? this.byName(given) : this.store.byId(id));
    if (found) return publicPart(found);
    const fault = `No account has the ${id == null ? 'name' : 'id'} ${quoted(given)}`;
    throw new Refusal('NOT_FOUND', `${fault}; check it.`);
  }

  async isDeleted({ id, username }: Account): Promise<boolean> {
    return username === DELETED_NAME && !(await this.store.byId(id));
  }

  /** The candidates that are deleted, or block this sender. On either side, an owner covers their bots. */
  async blockersOf(senderId: string, candidateIds: readonly string[]): Promise<string[]> {
    const [blockers, areDeleted] = await Promise.all([
      this.blocks.blockersOf(senderId, candidateIds),
      Promise.all(candidateIds.map(async (id) => this.isDeleted(await this.byId(id)))),
    ]);
    return candidateIds.filter((id, index) => blockers.includes(id) || areDeleted[index]);
  }

  async signInAsGuest(typed: string, address: string): Promise<SignedIn> {
    const username = orThrow(readNewName(typed));
    await this.#signUps.spend(address);
    orThrow(await whyTaken(this.store, username, adviceFor('GUEST')));
    return orThrow(await this.#add(newAccount(username, 'GUEST')));
  }

  /** A guest keeps their id, and with it their games. Anyone else gets a new account. */
  async register(input: Registration, caller: Session | null, address: string): Promise<SignedIn> {
    const password = orThrow(checkPassword(input.password));
    const username = orThrow(readNewName(input.username));
    const retryKey = retryKeyOf(input, caller);
    await this.#signUps.spend(address);
    const outcome =
      (await whyTaken(this.store, username, adviceFor('REGISTERED'))) ??
      (await this.#add(
        {
          ...newAccount(username, 'REGISTERED'),
          passwordHash: await hashPassword(password),
          retryKey,
        },
        caller?.accountId,
      ));
    if (!(outcome instanceof Refusal)) return outcome;

    // A retry is a sign-in, under the same limits, so it is no better way to guess a password.
    const holder = await this.store.byName(nameKey(username));
    const isRetry =
      retryKey !== null &&
      holder?.retryKey === retryKey &&
      (input.requestId != null || holder.id === caller?.accountId);
    return orThrow((isRetry ? await this.credentials.trySignIn(input, address) : null) ?? outcome);
  }

  /** For a bot that the owner already has, it replaces the token. */
  async createBot(owner: Account, typed: string, address: string): Promise<SignedIn> {
    if (owner.kind === 'BOT') {
      throw new Refusal('FORBIDDEN', "A bot cannot make bots; use its owner's token.");
    }
    const key = nameKey(orThrow(readName(typed)));
    // In turn, so that a retry which overtakes its first call finds the bot and not a taken name.
    return this.#namings.run(owner.id, async () => {
      const holder = await this.store.byName(key);
      if (holder?.ownerId === owner.id) {
        return { token: await this.sessions.replaceAll(holder.id), account: publicPart(holder) };
      }
      const username = orThrow(readNewName(typed));
      if ((await this.store.botsOf(owner.id)).length >= this.limits.bots) {
        throw tooLarge(this.limits.bots, 'bots for one owner', 'use or delete one that you have');
      }
      await this.#signUps.spend(address);
      orThrow(await whyTaken(this.store, username, adviceFor('BOT')));
      return orThrow(await this.#add({ ...newAccount(username, 'BOT'), ownerId: owner.id }));
    });
  }

  async #add(account: StoredAccount & Name, guestId: string | null = null) {
    const { token, stored } = mintToken(account.id);
    const id = await this.store.add(account, stored, guestId);
    if (id === null) return nameTaken(account.username, adviceFor(account.kind));
    return { token, account: publicPart({ ...account, id }) };
  }
}
