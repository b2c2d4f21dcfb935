import type { Refusal } from '../../engine/refusal.ts';
import type { Limits } from '../../limits/limits.ts';
import type { Services } from '../../schema/context.ts';
import { ConcurrencyLimit } from './concurrency-limit.ts';
import { FairScheduler } from './fair-scheduler.ts';
import { LIGHT_POINTS } from './low-priority-queue.ts';
import { RateLimit } from './rate-limit.ts';

/** What all the subscriptions of one address may cost before the next goes by the low-priority queue. */
const PRIORITY_POINTS = 200_000;

const SOCKET_RETRY_SECONDS = 5;

const CLOSE_ONE = 'close a page or a connection';
const END_ONE = 'end a subscription, or wait for the answers that are due';

/** Where a message came from. */
export interface Origin {
  readonly address: string;
  readonly transport: object;
}

/** What an open operation keeps in memory. */
export interface Load {
  readonly bytes: number;
  /** All who send the same text share one, so its tokens count once for an address. */
  readonly operation: { readonly size: { readonly tokens: number } };
}

/** Keeps count of what each connection, address and account is doing now. */
export class Traffic {
  readonly scheduler = new FairScheduler();
  readonly socketsByAddress: ConcurrencyLimit;
  readonly socketsByAccount: ConcurrencyLimit;
  readonly #rateByConnection: RateLimit<object>;
  readonly #rateByAddress: RateLimit<string>;
  readonly #operationsByConnection: ConcurrencyLimit<object>;
  readonly #operations: ConcurrencyLimit;
  readonly #bytes: ConcurrencyLimit;
  readonly #tokens: ConcurrencyLimit;
  /** By address, how many times each operation is open. */
  readonly #uses = new Map<string, Map<Load['operation'], number>>();
  readonly #priorityPoints: ConcurrencyLimit;

  constructor(
    limits: Limits,
    readonly lowPriority: Services['lowPriority'],
  ) {
    this.socketsByAddress = new ConcurrencyLimit(
      limits,
      'sockets',
      SOCKET_RETRY_SECONDS,
      CLOSE_ONE,
    );
    this.socketsByAccount = new ConcurrencyLimit(
      limits,
      'accountSockets',
      SOCKET_RETRY_SECONDS,
      CLOSE_ONE,
    );
    this.#rateByConnection = new RateLimit(limits, 'messages');
    this.#rateByAddress = new RateLimit(limits, 'addressMessages');
    this.#operationsByConnection = new ConcurrencyLimit(limits, 'operations', 1, END_ONE);
    this.#operations = new ConcurrencyLimit(limits, 'addressOperations', 1, END_ONE);
    this.#bytes = new ConcurrencyLimit(limits, 'addressBytes', 1, END_ONE);
    this.#tokens = new ConcurrencyLimit(limits, 'addressTokens', 1, END_ONE);
    const cost = limits.addressOperations === Infinity ? Infinity : PRIORITY_POINTS;
    this.#priorityPoints = new ConcurrencyLimit({ ...limits, cost }, 'cost', 1);
  }

  /** Counts a message. Null if it is let in. */
  spend({ address, transport }: Origin): Refusal | null {
    return this.#rateByConnection.spend(transport) ?? this.#rateByAddress.spend(address);
  }

  /** For a message that is no operation. Others at its address must not close this socket. */
  spendOnConnection({ transport }: Origin): Refusal | null {
    return this.#rateByConnection.spend(transport);
  }

  refund({ address, transport }: Origin): void {
    this.#rateByConnection.refund(transport);
    this.#rateByAddress.refund(address);
  }

  /** Null if there is room for one more operation. */
  refusalFor({ address, transport }: Origin, { bytes, operation }: Load): Refusal | null {
    const tokens = this.#uses.get(address)?.has(operation) ? 0 : operation.size.tokens;
    return (
      this.#operationsByConnection.refusalFor(transport) ??
      this.#operations.refusalFor(address) ??
      this.#bytes.refusalFor(address, bytes) ??
      this.#tokens.refusalFor(address, tokens)
    );
  }

  /** 1 as an operation opens, and -1 as it ends. */
  count({ address, transport }: Origin, { bytes, operation }: Load, sign: 1 | -1): void {
    this.#operationsByConnection.add(transport, sign);
    this.#operations.add(address, sign);
    this.#bytes.add(address, sign * bytes);
    const uses = this.#uses.get(address) ?? new Map<Load['operation'], number>();
    const before = uses.get(operation) ?? 0;
    if (before + sign > 0) uses.set(operation, before + sign);
    else uses.delete(operation);
    if (uses.size > 0) this.#uses.set(address, uses);
    else this.#uses.delete(address);
    if (before === 0 || before + sign === 0)
      this.#tokens.add(address, sign * operation.size.tokens);
  }

  /** Returns a function that releases them; null if the subscription must be of low priority. */
  reservePoints(address: string, points: number): (() => void) | null {
    if (points > LIGHT_POINTS || this.#priorityPoints.refusalFor(address, points)) return null;
    this.#priorityPoints.add(address, points);
    return () => {
      this.#priorityPoints.add(address, -points);
    };
  }
}
