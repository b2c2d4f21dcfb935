import { EventEmitter, once } from 'node:events';
import { type ExecutionResult, GraphQLError, type GraphQLSchema, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import type { Identity } from '../../accounts/sessions.ts';
import { type ErrorCode, Refusal } from '../../engine/refusal.ts';
import { atMost, type Limits } from '../../limits/limits.ts';
import type { Services } from '../../schema/context.ts';
import { LIGHT_POINTS } from '../limits/low-priority-queue.ts';
import { keptBytes, type RequestSize } from '../limits/request-size.ts';
import { type Load, Traffic } from '../limits/traffic.ts';
import { Connection } from './connection.ts';
import { pointsOf, type Variables } from './cost/cost.ts';
import { checkValue } from './cost/document-size.ts';
import { Documents } from './documents.ts';
import { maskedError } from './errors.ts';
import type { Operation } from './operation.ts';
import type { Subscription } from './subscription.ts';

/** Making and sending an error takes several times as long as an answer. */
const REFUSAL_POINTS = 500;

/** For parsing and validating a text that is not in the cache. */
const POINTS_A_NEW_BYTE = 15;

/** An operation that an account sent, and what became of it. */
export interface Call {
  readonly accountId: string;
  /** A mutation, or an operation too faulty to tell. */
  readonly isAction: boolean;
  /** The first error's message. */
  readonly refusal: string | null;
}

export type CallListener = (call: Call) => void;

interface Observers {
  readonly log: Logger;
  readonly onCall?: CallListener;
  readonly onRefusal?: (code: ErrorCode) => void;
}

export interface Asked {
  readonly query?: string;
  readonly operationName?: string | null;
  readonly variables?: Variables;
}

/** A request that is within the limits on its size and cost. */
export interface Prepared extends Load {
  readonly operation: Operation;
  readonly variables: Variables;
  /** What it costs the main thread. */
  readonly points: number;
}

/** Runs the operations of both transports, so that they share the limits and error masking. */
export class Operations {
  readonly traffic: Traffic;
  isClosed = false;
  readonly #documents: Documents;
  readonly #events = new EventEmitter();
  #underWay = 0;

  constructor(
    readonly schema: GraphQLSchema,
    readonly services: Services,
    readonly limits: Limits,
    private readonly observers: Observers,
  ) {
    this.traffic = new Traffic(limits, services.lowPriority);
    this.#documents = new Documents(schema, limits, this.mask, ({ length }) => {
      this.traffic.scheduler.charge(length * POINTS_A_NEW_BYTE);
    });
  }

  /** Every error that a client gets passes through here. */
  readonly mask = (error: unknown): GraphQLError => {
    const masked = maskedError(error, this.observers.log);
    this.observers.onRefusal?.(masked.extensions.code as ErrorCode);
    return masked;
  };

  connection(address: string, transport: object): Connection {
    return new Connection(this.services, this.traffic, address, transport);
  }

  /** Call it within the scheduler, which it charges. Gives what is wrong, if anything is. */
  prepare(connection: Connection, asked: Asked, size: RequestSize): Prepared | GraphQLError[] {
    const { limits, traffic } = this;
    const { query = '', operationName = null, variables } = asked;
    try {
      if (this.isClosed) {
        throw new Refusal('UNAVAILABLE', 'The server is stopping; try again in a moment.');
      }
      const tooFast = traffic.spend(connection);
      if (tooFast) throw tooFast;
      atMost(limits, 'requestBytes', size.bytes, 'send less');
      atMost(limits, 'values', size.values, 'send less');
      const operation = this.#documents.operation(query, operationName);
      if (Array.isArray(operation)) return operation.map(this.mask);
      for (const name of operation.variableNames) checkValue(variables?.[name], limits);
      const cost = Math.ceil(pointsOf(operation.size.cost, variables));
      if (cost > limits.cost) {
        const advice = `this one costs ${cost.toLocaleString('en')}, so ask for smaller pages or fewer fields`;
        atMost(limits, 'cost', cost, advice);
      }
      const points = cost - operation.offThreadPoints;
      if (points <= LIGHT_POINTS) traffic.scheduler.charge(points);
      return { operation, variables, points, bytes: keptBytes(size) };
    } catch (error) {
      traffic.scheduler.charge(REFUSAL_POINTS);
      return [this.mask(error)];
    }
  }

  /** Runs a query or a mutation. */
  async execute(connection: Connection, prepared: Prepared): Promise<ExecutionResult> {
    const { traffic } = this;
    const { operation, variables, points } = prepared;
    const refusal = traffic.refusalFor(connection, prepared);
    if (refusal) return { errors: [this.mask(refusal)] };
    traffic.count(connection, prepared, 1);
    connection.noteCall();
    this.#underWay++;
    try {
      const isAction = operation.kind === OperationTypeNode.MUTATION;
      if (!isAction) connection.context.askedAt = this.services.runtime.time.uptime();
      if (points > LIGHT_POINTS) await traffic.lowPriority.enter(connection.address, points);
      if (connection.isClosed && !isAction) return { data: null };
      const result = await operation.execute(connection.context, variables);
      // A move that was accepted had to wait for its turn, so a bot may play as fast as it can.
      if (!result.errors && operation.wasMove(variables)) traffic.refund(connection);
      this.reportCall(connection.context.identity, result.errors, isAction);
      return result;
    } finally {
      traffic.count(connection, prepared, -1);
      if (--this.#underWay === 0 && this.isClosed) this.#events.emit('drained');
    }
  }

  /** The subscription ends with its connection at the latest. */
  async subscribe(
    connection: Connection,
    prepared: Prepared,
  ): Promise<ExecutionResult | Subscription> {
    const { traffic } = this;
    const { operation, variables, points } = prepared;
    const refusal = traffic.refusalFor(connection, prepared);
    if (refusal) return { errors: [this.mask(refusal)] };
    traffic.count(connection, prepared, 1);
    connection.noteCall();
    const unreserve = traffic.reservePoints(connection.address, points);
    const wait = unreserve ? null : () => traffic.lowPriority.enter(connection.address, points);
    const result = await operation.subscribe(connection.context, variables, wait);
    const release = () => {
      traffic.count(connection, prepared, -1);
      unreserve?.();
    };
    this.reportCall(connection.context.identity, 'close' in result ? [] : result.errors, false);
    if (!('close' in result)) {
      release();
      return result;
    }
    result.onEnd(() => {
      connection.offClose(result.close);
      release();
    });
    connection.onClose(result.close);
    return result;
  }

  reportCall(identity: Identity, errors: readonly GraphQLError[] = [], isAction = true): void {
    const { onCall } = this.observers;
    if (!onCall || identity === null || identity instanceof Refusal) return;
    onCall({ accountId: identity.accountId, isAction, refusal: errors[0]?.message ?? null });
  }

  /** Lets nothing more in, and waits up to `ms` for the queries and mutations under way. */
  async close(ms: number): Promise<void> {
    this.isClosed = true;
    if (this.#underWay === 0) return;
    await once(this.#events, 'drained', { signal: AbortSignal.timeout(ms) }).catch(() => undefined);
  }
}
