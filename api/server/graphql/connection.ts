import { type Identity, unknownToken } from '../../accounts/sessions.ts';
import { Refusal } from '../../engine/refusal.ts';
import { Context, type Services } from '../../schema/context.ts';
import type { Origin, Traffic } from '../limits/traffic.ts';

/** One socket, or one HTTP request: who is on it, and all that must end when it does. */
export class Connection implements Origin {
  readonly context: Context;
  /** Null once it is closed. */
  #endings: Set<() => void> | null = new Set();

  constructor(
    services: Services,
    private readonly traffic: Traffic,
    readonly address: string,
    readonly transport: object,
  ) {
    this.context = new Context(services, address, null);
  }

  get isClosed(): boolean {
    return this.#endings === null;
  }

  /** `end` is called at once if the connection is closed already. */
  onClose(end: () => void): void {
    if (this.#endings) this.#endings.add(end);
    else end();
  }

  offClose(end: () => void): void {
    this.#endings?.delete(end);
  }

  /** Counts it among its address's sockets. Null if there is room. */
  countSocket(): Refusal | null {
    return this.#hold(this.traffic.socketsByAddress, this.address);
  }

  /** Counts it among its account's sockets, and heeds the token's revocation. Null if there is room. */
  bindIdentity(identity: Identity, onRevoked: () => void): Refusal | null {
    if (identity === null || identity instanceof Refusal) return null;
    this.onClose(this.context.runtime.presence.noteSocket(identity));
    this.onClose(
      this.context.services.sessions.onRevoked(identity, () => {
        this.context.identity = unknownToken();
        onRevoked();
      }),
    );
    return this.#hold(this.traffic.socketsByAccount, identity.accountId);
  }

  /** Shows that its account is online. */
  noteCall(): void {
    const { identity, runtime } = this.context;
    if (identity !== null && !(identity instanceof Refusal)) runtime.presence.noteCall(identity);
  }

  close(): void {
    const endings = this.#endings ?? [];
    this.#endings = null;
    for (const end of endings) end();
  }

  #hold(limit: Traffic['socketsByAddress'], key: string): Refusal | null {
    const refusal = limit.refusalFor(key);
    if (refusal) return refusal;
    limit.add(key, 1);
    this.onClose(() => {
      limit.add(key, -1);
    });
    return null;
  }
}
