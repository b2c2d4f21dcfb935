import type { Refusal } from '../../games/refusal.ts';
import { Pace } from './pace.ts';
import { LIGHT_POINTS, SlowLane } from './slow-lane.ts';
import type { Limits } from './table.ts';
import { Tally } from './tally.ts';
import { Turnstile } from './turnstile.ts';

/** What all the subscriptions of one address may cost before the next goes by the slow lane. */
const PROMPT_POINTS = 200_000;

const SOCKET_RETRY_SECONDS = 5;

/** Where a message came from. */
export interface Origin {
  readonly address: string;
  readonly connection: object;
}

/** What an open operation keeps in memory. */
export interface Load {
  readonly bytes: number;
  readonly tokens: number;
}

/** Keeps count of what each connection, address and account is doing now. */
export class Traffic {
  readonly turnstile = new Turnstile();
  readonly slowLane = new SlowLane();
  readonly socketsByAddress: Tally;
  readonly socketsByAccount: Tally;
  readonly #paceByConnection: Pace<object>;
  readonly #paceByAddress: Pace<string>;
  readonly #operationsByConnection: Tally<object>;
  readonly #operations: Tally;
  readonly #bytes: Tally;
  readonly #tokens: Tally;
  readonly #promptPoints: Tally;

  constructor(limits: Limits) {
    this.socketsByAddress = new Tally(limits, 'sockets', SOCKET_RETRY_SECONDS);
    this.socketsByAccount = new Tally(limits, 'accountSockets', SOCKET_RETRY_SECONDS);
    this.#paceByConnection = new Pace(limits, 'messages');
    this.#paceByAddress = new Pace(limits, 'addressMessages');
    this.#operationsByConnection = new Tally(limits, 'operations', 1);
    this.#operations = new Tally(limits, 'addressOperations', 1);
    this.#bytes = new Tally(limits, 'addressBytes', 1);
    this.#tokens = new Tally(limits, 'addressTokens', 1);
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
  refusalFor({ address, connection }: Origin, { bytes, tokens }: Load): Refusal | null {
    return (
      this.#operationsByConnection.refusalFor(connection) ??
      this.#operations.refusalFor(address) ??
      this.#bytes.refusalFor(address, bytes) ??
      this.#tokens.refusalFor(address, tokens)
    );
  }

  /** 1 as an operation opens, and -1 as it ends. */
  count({ address, connection }: Origin, { bytes, tokens }: Load, sign: 1 | -1): void {
    this.#operationsByConnection.add(connection, sign);
    this.#operations.add(address, sign);
    this.#bytes.add(address, sign * bytes);
    this.#tokens.add(address, sign * tokens);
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
