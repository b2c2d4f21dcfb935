import type { Refusal } from '../../engine/refusal.ts';
import type { Services } from '../../schema/context.ts';
import { Pace } from './rate-limit.ts';
import { LIGHT_POINTS } from './low-priority-queue.ts';
import type { Limits } from '../../limits/limits.ts';
import { Tally } from './concurrency-limit.ts';
import { Turnstile } from './fair-scheduler.ts';

/** What all the subscriptions of one address may cost before the next goes by the slow lane. */
const PROMPT_POINTS = 200_000;

const SOCKET_RETRY_SECONDS = 5;

const CLOSE_ONE = 'close a page or a connection';
const END_ONE = 'end a subscription, or wait for the answers that are due';

/** Where a message came from. */
export interface Origin {
  readonly address: string;
  readonly connection: object;
}

/** What an open operation keeps in memory. */
export interface Load {
  readonly bytes: number;
  /** All who send the same text share one, so its tokens count once for an address. */
  readonly operation: { readonly size: { readonly tokens: number } };
}

/** Keeps count of what each connection, address and account is doing now. */
export class Traffic {
  readonly turnstile = new Turnstile();
  readonly socketsByAddress: Tally;
  readonly socketsByAccount: Tally;
  readonly #paceByConnection: Pace<object>;
  readonly #paceByAddress: Pace<string>;
  readonly #operationsByConnection: Tally<object>;
  readonly #operations: Tally;
  readonly #bytes: Tally;
  readonly #tokens: Tally;
  /** By address, how many times each operation is open. */
  readonly #uses = new Map<string, Map<Load['operation'], number>>();
  readonly #promptPoints: Tally;

  constructor(
    limits: Limits,
    readonly slowLane: Services['slowLane'],
  ) {
    this.socketsByAddress = new Tally(limits, 'sockets', SOCKET_RETRY_SECONDS, CLOSE_ONE);
    this.socketsByAccount = new Tally(limits, 'accountSockets', SOCKET_RETRY_SECONDS, CLOSE_ONE);
    this.#paceByConnection = new Pace(limits, 'messages');
    this.#paceByAddress = new Pace(limits, 'addressMessages');
    this.#operationsByConnection = new Tally(limits, 'operations', 1, END_ONE);
    this.#operations = new Tally(limits, 'addressOperations', 1, END_ONE);
    this.#bytes = new Tally(limits, 'addressBytes', 1, END_ONE);
    this.#tokens = new Tally(limits, 'addressTokens', 1, END_ONE);
    const cost = limits.addressOperations === Infinity ? Infinity : PROMPT_POINTS;
    this.#promptPoints = new Tally({ ...limits, cost }, 'cost', 1);
  }

  /** Counts a message. Null if it is let in. */
  spend({ address, connection }: Origin): Refusal | null {
    return this.#paceByConnection.spend(connection) ?? this.#paceByAddress.spend(address);
  }

  /** For a message that is no operation. What the neighbors send must not close this socket. */
  spendAside({ connection }: Origin): Refusal | null {
    return this.#paceByConnection.spend(connection);
  }

  refund({ address, connection }: Origin): void {
    this.#paceByConnection.refund(connection);
    this.#paceByAddress.refund(address);
  }

  /** Null if there is room for one more operation. */
  refusalFor({ address, connection }: Origin, { bytes, operation }: Load): Refusal | null {
    const tokens = this.#uses.get(address)?.has(operation) ? 0 : operation.size.tokens;
    return (
      this.#operationsByConnection.refusalFor(connection) ??
      this.#operations.refusalFor(address) ??
      this.#bytes.refusalFor(address, bytes) ??
      this.#tokens.refusalFor(address, tokens)
    );
  }

  /** 1 as an operation opens, and -1 as it ends. */
  count({ address, connection }: Origin, { bytes, operation }: Load, sign: 1 | -1): void {
    this.#operationsByConnection.add(connection, sign);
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

  /** Returns the way to give the place up; null if the subscription must go by the slow lane. */
  promptPlace(address: string, points: number): (() => void) | null {
    if (points > LIGHT_POINTS || this.#promptPoints.refusalFor(address, points)) return null;
    this.#promptPoints.add(address, points);
    return () => {
      this.#promptPoints.add(address, -points);
    };
  }
}
