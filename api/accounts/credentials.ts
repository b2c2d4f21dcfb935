import { randomInt } from 'node:crypto';
import type { Counters } from '../../db/cluster.ts';
import type { Account, AccountStore, StoredAccount } from '../../db/store.ts';
import { Queues } from '../concurrency/queues.ts';
import { orThrow, quoted, Refusal } from '../engine/refusal.ts';
import type { Limits } from '../limits/limits.ts';
import { Throttle } from '../limits/throttle.ts';
import { nameKey, readName } from './names.ts';
import { checkPassword, hashPassword, passwordMatches } from './passwords.ts';
import {
  DAY_MS,
  hashOf,
  mintToken,
  publicPart,
  type Session,
  type Sessions,
  type SignedIn,
} from './sessions.ts';

export interface NameAndPassword {
  readonly username: string;
  readonly password: string;
}

type WithPassword = StoredAccount & { readonly passwordHash: string };

/** No two of these are easily mistaken for each other. Twenty of them hold 98 bits. */
const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_GROUPS = 4;
const CODE_GROUP_LENGTH = 5;

function newCode(): string {
  const letter = () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length));
  const group = () => Array.from({ length: CODE_GROUP_LENGTH }, letter).join('');
  return Array.from({ length: CODE_GROUPS }, group).join('-');
}

/** A code is read aloud and pasted from messages, so only its letters and digits count. */
const hashOfCode = (typed: string) => hashOf(typed.toUpperCase().replace(/[^0-9A-Z]/g, ''));

// Not UNAUTHENTICATED, which would tell a client that its token is no good.
const wrongPassword = () =>
  new Refusal('FORBIDDEN', "This is not the account's password; check it.");

const hasNoPassword = ({ username, kind }: Account) =>
  new Refusal(
    'FORBIDDEN',
    kind === 'GUEST'
      ? `${quoted(username)} is a guest, who has no password until they register.`
      : `${quoted(username)} is a bot, which has no password; its owner gets a new token from createBot.`,
  );

/** Checks and changes passwords. Every check counts against the same limits on guessing. */
export class Credentials {
  readonly #failuresByAddress: Throttle;
  readonly #failuresByName: Throttle;
  readonly #failuresByAccount: Throttle;
  readonly #signIns: Throttle;
  readonly #tries = new Queues();

  constructor(
    private readonly store: AccountStore,
    private readonly sessions: Sessions,
    limits: Limits,
    counters: Counters,
  ) {
    this.#signIns = new Throttle(counters, limits, 'signIns');
    this.#failuresByAddress = new Throttle(counters, limits, 'failedSignIns');
    this.#failuresByName = new Throttle(counters, limits, 'nameFailedSignIns');
    this.#failuresByAccount = new Throttle(counters, limits, 'accountFailedSignIns');
  }

  async signIn(input: NameAndPassword, address: string): Promise<SignedIn> {
    const signedIn = await this.trySignIn(input, address);
    if (signedIn) return signedIn;
    throw new Refusal('UNAUTHENTICATED', 'No account has this name and password; check both.');
  }

  async trySignIn({ username, password }: NameAndPassword, address: string) {
    const account = await this.#check(nameKey(orThrow(readName(username))), password, address);
    if (!account) return null;
    const { token, stored } = mintToken(account.id);
    const isAdded = await this.store.addToken(stored, account.passwordHash);
    return isAdded ? { token, account: publicPart(account) } : null;
  }

  /** For what a token alone must not do. Gives the password's hash. */
  async confirm(caller: Account, password: string, address: string): Promise<string> {
    if (caller.kind !== 'REGISTERED') throw hasNoPassword(caller);
    const account = await this.#check(nameKey(caller.username), password, address);
    if (account?.id !== caller.id) throw wrongPassword();
    return account.passwordHash;
  }

  /** The session in use stays, or its socket could close before the answer is sent. */
  async change(
    account: Account,
    { tokenHash }: Session,
    { oldPassword, newPassword }: { readonly oldPassword: string; readonly newPassword: string },
    address: string,
  ): Promise<SignedIn> {
    orThrow(checkPassword(newPassword));
    const oldHash = await this.confirm(account, oldPassword, address);
    const signedIn = await this.#set(account, newPassword, { oldHash, keptToken: tokenHash });
    if (!signedIn) throw wrongPassword();
    return signedIn;
  }

  /** The old password and the sessions stay good until the code is used. */
  async issueResetCode(account: Account): Promise<{ code: string; expiresAt: number }> {
    if (account.kind !== 'REGISTERED') throw hasNoPassword(account);
    const [code, expiresAt] = [newCode(), Date.now() + DAY_MS];
    await this.store.putResetCode({ accountId: account.id, hash: hashOfCode(code), expiresAt });
    return { code, expiresAt };
  }

  async reset(
    { code, newPassword }: { readonly code: string; readonly newPassword: string },
    address: string,
  ): Promise<SignedIn> {
    orThrow(checkPassword(newPassword));
    const codeHash = hashOfCode(code);
    const signedIn = await this.#failuresByAddress.countingFailure(address, async () => {
      const found = await this.store.resetCode(codeHash);
      const account =
        found && found.expiresAt > Date.now() && (await this.store.byId(found.accountId));
      return account ? this.#set(account, newPassword, { codeHash }) : null;
    });
    if (signedIn) return signedIn;
    throw new Refusal(
      'UNAUTHENTICATED',
      'This code is wrong, was used or has expired; ask the operator for a new one.',
    );
  }

  async #set(
    account: Account,
    password: string,
    proof: Parameters<AccountStore['setPassword']>[2],
  ) {
    const { token, stored } = mintToken(account.id);
    const revoked = await this.store.setPassword(await hashPassword(password), stored, proof);
    if (!revoked) return null;
    this.sessions.end(revoked);
    return { token, account: publicPart(account) };
  }

  #check(key: string, password: string, address: string): Promise<WithPassword | null> {
    const who = `${address} ${key}`;
    // One try at a time, so that right passwords sent together do not fill the allowance.
    return this.#tries.run(who, () =>
      this.#failuresByName.countingFailure(who, () =>
        this.#failuresByAddress.countingFailure(address, () =>
          this.#failuresByAccount.countingFailure(key, async () => {
            await this.#signIns.spend(address);
            return this.#holderWith(key, password);
          }),
        ),
      ),
    );
  }

  async #holderWith(key: string, password: string): Promise<WithPassword | null> {
    const account = await this.store.byName(key);
    if (!account?.passwordHash) return null;
    const { passwordHash } = account;
    return (await passwordMatches(password, passwordHash)) ? { ...account, passwordHash } : null;
  }
}
