import { hash, randomBytes } from 'node:crypto';
import type { AccountStore, StoredToken } from '../../db/store.ts';
import { Refusal } from '../games/refusal.ts';
import { Topics } from '../../db/topics.ts';

export interface Session {
  readonly accountId: string;
  readonly tokenHash: string;
}

/** Who calls: a session, nobody, or the reason why the token that they sent is no good. */
export type Identity = Session | Refusal | null;

const hashOf = (token: string) => hash('sha256', token);

export function mintToken(accountId: string): { token: string; stored: StoredToken } {
  const token = randomBytes(32).toString('hex');
  return { token, stored: { hash: hashOf(token), accountId, createdAt: Date.now() } };
}

export const unknownToken = () =>
  new Refusal(
    'UNAUTHENTICATED',
    'This token is wrong or was revoked; sign in again for a new one.',
  );

export class Sessions {
  readonly #revocations = new Topics<null>();

  constructor(private readonly store: AccountStore) {}

  /** Takes `Bearer TOKEN`, or the bare token. */
  async identify(authorization: unknown): Promise<Identity> {
    if (authorization == null || authorization === '') return null;
    if (typeof authorization !== 'string') return unknownToken();
    const tokenHash = hashOf(authorization.trim().replace(/^bearer\s+/i, ''));
    const accountId = await this.store.idByToken(tokenHash);
    return accountId === null ? unknownToken() : { accountId, tokenHash };
  }

  async revoke({ tokenHash }: Session): Promise<void> {
    await this.store.removeToken(tokenHash);
    this.#revocations.publish(tokenHash, null);
  }

  /** Revokes every token of an account, and gives it a new one. */
  async replaceAll(accountId: string): Promise<string> {
    const { token, stored } = mintToken(accountId);
    for (const old of await this.store.replaceTokens(stored)) this.#revocations.publish(old, null);
    return token;
  }

  /** Returns the way to stop listening. */
  onRevoked({ tokenHash }: Session, listener: () => void): () => void {
    return this.#revocations.listen(tokenHash, listener);
  }
}
