import { hash, randomBytes } from 'node:crypto';
import type { Cluster } from '../../db/cluster.ts';
import type { Account, AccountStore, StoredToken } from '../../db/store.ts';
import type { BackgroundJobs } from '../concurrency/background-jobs.ts';
import { Topics } from '../concurrency/topics.ts';
import { Refusal } from '../engine/refusal.ts';

export interface Session {
  readonly accountId: string;
  readonly tokenHash: string;
  readonly isBot: boolean;
}

export interface SignedIn {
  readonly token: string;
  readonly account: Account;
}

export const publicPart = ({ id, username, kind, ownerId }: Account): Account => ({
  id,
  username,
  kind,
  ownerId,
});

/** Who calls: a session, nobody, or the reason why the token that they sent is no good. */
export type Identity = Session | Refusal | null;

export const DAY_MS = 24 * 60 * 60_000;

/** A token's last use is stored no more often than this. */
const RENEWAL_MS = 60 * 60_000;

/** A connection can outlive its token by this many polls, if the sign-out's message is lost. */
const POLLS_A_CHECK = 5;

const CHANNEL = 'revoked';

export const hashOf = (token: string) => hash('sha256', token);

export function mintToken(accountId: string): { token: string; stored: StoredToken } {
  const token = randomBytes(32).toString('hex');
  const now = Date.now();
  return { token, stored: { hash: hashOf(token), accountId, createdAt: now, lastUsed: now } };
}

export const unknownToken = () =>
  new Refusal(
    'UNAUTHENTICATED',
    'This token is wrong, has expired or was revoked; sign in again for a new one.',
  );

export class Sessions {
  readonly #revocations = new Topics<null>();

  /** A person's token expires after `tokenDays` without use. A bot's lasts until it is replaced. */
  constructor(
    private readonly store: AccountStore,
    private readonly tokenDays: number,
    private readonly cluster: Cluster,
    jobs: BackgroundJobs,
  ) {
    void cluster.bus.listen(CHANNEL, this.#endHere);
    jobs.every(POLLS_A_CHECK * cluster.pollMs, async () => {
      const open = this.#revocations.keys();
      if (open.length > 0) this.#endHere(await cluster.catchUp.revokedAmong(open));
    });
  }

  expiredBefore(): number {
    return Date.now() - this.tokenDays * DAY_MS;
  }

  /** Takes `Bearer TOKEN`, or the bare token. */
  async identify(authorization: unknown): Promise<Identity> {
    if (authorization == null || authorization === '') return null;
    if (typeof authorization !== 'string') return unknownToken();
    const tokenHash = hashOf(authorization.trim().replace(/^bearer\s+/i, ''));
    const holder = await this.store.holderOf(tokenHash);
    if (!holder || (holder.kind !== 'BOT' && holder.lastUsed < this.expiredBefore())) {
      return unknownToken();
    }
    // The caller does not wait for this. If it fails, the next call tries again.
    if (holder.lastUsed < Date.now() - RENEWAL_MS) {
      this.store.renewTokens([tokenHash], Date.now()).catch(() => undefined);
    }
    return { accountId: holder.accountId, tokenHash, isBot: holder.kind === 'BOT' };
  }

  /** A token is in use for as long as a connection that was opened with it lasts. */
  renewOpen(): Promise<void> {
    return this.store.renewTokens(this.#revocations.keys(), Date.now());
  }

  async revoke({ tokenHash }: Session): Promise<void> {
    await this.store.removeToken(tokenHash);
    this.end([tokenHash]);
  }

  /** Revokes every token of an account, and gives it a new one. */
  async replaceAll(accountId: string): Promise<string> {
    const { token, stored } = mintToken(accountId);
    const revoked = await this.store.replaceTokens(stored);
    if (!revoked) throw new Refusal('NOT_FOUND', 'This account was just deleted; make another.');
    this.end(revoked);
    return token;
  }

  async revokeAll(accountId: string): Promise<void> {
    this.end(await this.store.removeTokensOf(accountId));
  }

  /** Ends what is open, on any node, under tokens that the store no longer has. */
  end(tokenHashes: readonly string[]): void {
    this.#endHere(tokenHashes);
    if (tokenHashes.length > 0) void this.cluster.bus.publish(CHANNEL, tokenHashes);
  }

  readonly #endHere = (tokenHashes: readonly string[]) => {
    for (const each of tokenHashes) this.#revocations.publish(each, null);
  };

  /** Returns a function that stops listening. */
  onRevoked({ tokenHash }: Session, listener: () => void): () => void {
    return this.#revocations.listen(tokenHash, listener);
  }
}
