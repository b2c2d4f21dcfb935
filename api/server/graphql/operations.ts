import { EventEmitter, once } from 'node:events';
import { type ExecutionResult, GraphQLError, type GraphQLSchema, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import type { Identity } from '../../accounts/sessions.ts';
import { type ErrorCode, Refusal } from '../../engine/refusal.ts';
import type { Services } from '../../schema/context.ts';
import { Documents } from './documents.ts';
import { maskedError } from './errors.ts';
import { type Bulk, keptBytes } from '../limits/request-size.ts';
import { pointsOf, type Variables } from './cost/cost.ts';
import { checkValue } from './cost/document-size.ts';
import { LIGHT_POINTS } from '../limits/low-priority-queue.ts';
import { atMost, type Limits } from '../../limits/limits.ts';
import { type Load, Traffic } from '../limits/traffic.ts';
import { Line } from './connection.ts';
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

export type Witness = (call: Call) => void;

interface Observers {
  readonly log: Logger;
  readonly witness?: Witness | undefined;
  readonly onRefusal?: ((code: ErrorCode) => void) | undefined;
}

export interface Asked {
  readonly query?: string | undefined;
  readonly operationName?: string | null | undefined;
  readonly variables?: Variables;
}

/** A request that is within the limits on its size and cost. */
export interface Prepared extends Load {
  readonly operation: Operation;
  readonly variables: Variables;
  readonly points: number;
}

/** The door that both transports go through, so that they share every rule and every error. */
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
    this.traffic = new Traffic(limits, services.slowLane);
    this.#documents = new Documents(schema, limits, this.mask, ({ length }) => {
      this.traffic.turnstile.charge(length * POINTS_A_NEW_BYTE);
    });
  }

  /** Every error that a client gets passes through here. */
  readonly mask = (error: unknown): GraphQLError => {
    const masked = maskedError(error, this.observers.log);
    this.observers.onRefusal?.(masked.extensions.code as ErrorCode);
    return masked;
  };

  line(address: string, connection: object): Line {
    return new Line(this.services, this.traffic, address, connection);
  }

  /** Call it within the turnstile, which it charges. Gives what is wrong, if anything is. */
  prepare(line: Line, asked: Asked, bulk: Bulk): Prepared | GraphQLError[] {
    const { limits, traffic } = this;
    const { query = '', operationName = null, variables } = asked;
    try {
      if (this.isClosed) {
        throw new Refusal('UNAVAILABLE', 'The server is stopping; try again in a moment.');
      }
      const tooFast = traffic.spend(line);
      if (tooFast) throw tooFast;
      atMost(limits, 'requestBytes', bulk.bytes, 'send less');
      atMost(limits, 'values', bulk.values, 'send less');
      const operation = this.#documents.operation(query, operationName);
      if (Array.isArray(operation)) return operation.map(this.mask);
      for (const name of operation.variableNames) checkValue(variables?.[name], limits);
      const points = Math.ceil(pointsOf(operation.size.cost, variables));
      if (points > limits.cost) {
        const advice = `this one costs ${points.toLocaleString('en')}, so ask for smaller pages or fewer fields`;
        atMost(limits, 'cost', points, advice);
      }
      if (points <= LIGHT_POINTS) traffic.turnstile.charge(points);
      return { operation, variables, points, bytes: keptBytes(bulk) };
    } catch (error) {
      traffic.turnstile.charge(REFUSAL_POINTS);
      return [this.mask(error)];
    }
  }

  /** Runs a query or a mutation. */
  async execute(line: Line, prepared: Prepared): Promise<ExecutionResult> {
    const { traffic } = this;
    const { operation, variables, points } = prepared;
    const refusal = traffic.refusalFor(line, prepared);
    if (refusal) return { errors: [this.mask(refusal)] };
    traffic.count(line, prepared, 1);
    this.#underWay++;
    try {
      const isAction = operation.kind === OperationTypeNode.MUTATION;
      if (points > LIGHT_POINTS) await traffic.slowLane.enter(line.address, points);
      if (line.isClosed && !isAction) return { data: null };
      const result = await operation.execute(line.context, variables);
      // A move that was accepted had to wait for its turn, so a bot may play as fast as it can.
      if (operation.isMove && !result.errors) traffic.refund(line);
      this.testify(line.context.identity, result.errors, isAction);
      return result;
    } finally {
      traffic.count(line, prepared, -1);
      if (--this.#underWay === 0 && this.isClosed) this.#events.emit('drained');
    }
  }

  /** The subscription ends with its line at the latest. */
  async subscribe(line: Line, prepared: Prepared): Promise<ExecutionResult | Subscription> {
    const { traffic } = this;
    const { operation, variables, points } = prepared;
    const refusal = traffic.refusalFor(line, prepared);
    if (refusal) return { errors: [this.mask(refusal)] };
    traffic.count(line, prepared, 1);
    const givePlaceUp = traffic.promptPlace(line.address, points);
    const wait = givePlaceUp ? null : () => traffic.slowLane.enter(line.address, points);
    const result = await operation.subscribe(line.context, variables, wait);
    const release = () => {
      traffic.count(line, prepared, -1);
      givePlaceUp?.();
    };
    this.testify(line.context.identity, 'close' in result ? [] : result.errors, false);
    if (!('close' in result)) {
      release();
      return result;
    }
    result.onEnd(() => {
      line.offClose(result.close);
      release();
    });
    line.onClose(result.close);
    return result;
  }

  testify(identity: Identity, errors: readonly GraphQLError[] = [], isAction = true): void {
    const { witness } = this.observers;
    if (!witness || identity === null || identity instanceof Refusal) return;
    witness({ accountId: identity.accountId, isAction, refusal: errors[0]?.message ?? null });
  }

  /** Lets nothing more in, and waits up to `ms` for the queries and mutations under way. */
  async close(ms: number): Promise<void> {
    this.isClosed = true;
    if (this.#underWay === 0) return;
    await once(this.#events, 'drained', { signal: AbortSignal.timeout(ms) }).catch(() => undefined);
  }
}
