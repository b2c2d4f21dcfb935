import type { Account } from '../../db/store.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Identity, Session, Sessions } from '../accounts/sessions.ts';
import { orThrow, Refusal } from '../games/refusal.ts';
import type { Hall } from '../hall/hall.ts';

export interface Services {
  readonly hall: Hall;
  readonly accounts: Accounts;
  readonly sessions: Sessions;
}

/**
 * One HTTP request, or one socket. A wrong token is refused by the fields that ask who calls, so
 * that signing in again and introspection still work with it.
 */
export class Context {
  constructor(
    readonly services: Services,
    readonly address: string,
    public identity: Identity,
  ) {}

  /** Null without a token. */
  get viewerId(): string | null {
    return orThrow(this.identity)?.accountId ?? null;
  }

  get session(): Session {
    const session = orThrow(this.identity);
    if (session) return session;
    throw new Refusal(
      'UNAUTHENTICATED',
      'This needs a token; get one from signInAsGuest and send `Authorization: Bearer TOKEN`.',
    );
  }

  get callerId(): string {
    return this.session.accountId;
  }

  caller(): Promise<Account> {
    return this.services.accounts.byId(this.callerId);
  }
}
