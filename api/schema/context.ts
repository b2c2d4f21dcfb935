import type { TournamentRow } from '../../db/tournament-store.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Operator } from '../accounts/operator.ts';
import type { Renames } from '../accounts/renames.ts';
import type { Identity, Session, Sessions } from '../accounts/sessions.ts';
import { orThrow, Refusal } from '../engine/refusal.ts';
import type { Limits } from '../limits/limits.ts';
import type { CallerThrottle } from '../limits/throttle.ts';
import type { Caller } from '../runtime/game-call.ts';
import type { ReadLimiter } from '../runtime/history.ts';
import type { LiveLists } from '../runtime/lists/live-lists.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

const POINTS_AN_EVENT = 25;

export interface Services {
  readonly runtime: Runtime;
  readonly accounts: Accounts;
  readonly sessions: Sessions;
  readonly renames: Renames;
  readonly operator: Operator;
  readonly tournaments: Tournaments;
  readonly liveLists: LiveLists;
  /** Keeps join codes from being found by trying them all. */
  readonly wrongCodes: CallerThrottle;
  readonly limits: Limits;
  /** Costly work waits here for its address's turn. A point is about a microsecond. */
  readonly lowPriority: { enter(address: string, points: number): Promise<void> };
}

/**
 * One HTTP request, or one socket. A wrong token is refused by the fields that ask who calls, so
 * that signing in again and introspection still work with it.
 */
export class Context {
  /** Whether a resolver has asked who calls. Until then, its results would do for anyone. */
  isPersonal = false;

  /** In uptime, when its latest query came. A query may wait a while before it runs. */
  askedAt: number | undefined;

  constructor(
    readonly services: Services,
    readonly address: string,
    public identity: Identity,
  ) {}

  get runtime(): Runtime {
    return this.services.runtime;
  }

  /** Null without a token. */
  get viewerId(): string | null {
    this.isPersonal = true;
    return orThrow(this.identity)?.accountId ?? null;
  }

  get session(): Session {
    this.isPersonal = true;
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

  async caller(): Promise<Caller> {
    return { ...(await this.services.accounts.byId(this.callerId)), address: this.address };
  }

  /** Sends reads of a game's history to the low-priority queue: their cost is not known ahead. */
  get throttleHistory(): ReadLimiter {
    return (events) => this.services.lowPriority.enter(this.address, events * POINTS_AN_EVENT);
  }

  /** Every field that takes a join code passes it here first, which counts the wrong ones. */
  async tryCode(typed: string): Promise<void> {
    await this.#countedIfWrong(await this.runtime.queries.idByCode(typed));
  }

  async tryTournamentCode(typed: string): Promise<TournamentRow | null> {
    return this.#countedIfWrong(await this.services.tournaments.queries.byCode(typed));
  }

  /** Once the wrong ones are spent, a right one is refused alike, or the refusal would tell. */
  async #countedIfWrong<Found>(found: Found | null): Promise<Found | null> {
    const { services, address, viewerId } = this;
    await services.wrongCodes[found === null ? 'spend' : 'check']({ id: viewerId, address });
    return found;
  }
}
