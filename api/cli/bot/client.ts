import { setTimeout as sleep } from 'node:timers/promises';
import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';
import { type Client, CloseCode, createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { type ErrorCode, inert, Refusal } from '../../engine/refusal.ts';
import { Failure } from '../failure.ts';

const RETRY_MS = 1000;
const ANSWER_MS = 10_000;

type Variables = Record<string, unknown>;

function refusalIn([error]: readonly GraphQLFormattedError[]): Refusal {
  const { code, retryAfter } = (error?.extensions ?? {}) as {
    code?: ErrorCode;
    retryAfter?: number;
  };
  const details = { waitMs: retryAfter === undefined ? RETRY_MS : retryAfter * 1000 };
  return new Refusal(code ?? 'INTERNAL', inert(error?.message ?? ''), details);
}

/** Waits out a refusal that will pass, and throws anything else. */
async function waitOut(fault: unknown): Promise<void> {
  const willPass = fault instanceof Refusal && ['UNAVAILABLE', 'RATE_LIMITED'].includes(fault.code);
  if (!willPass) throw fault;
  await sleep(fault.details?.waitMs);
}

/** A socket to a server. Once it has been open, it comes back for as long as that takes. */
export class ApiClient {
  readonly #client: Client;
  #hasOpened = false;

  constructor(
    private readonly url: URL,
    token?: string,
  ) {
    let isLost = false;
    let silence: NodeJS.Timeout | undefined;
    const expectAnswer = () => {
      clearTimeout(silence);
      silence = setTimeout(() => {
        this.#client.terminate();
      }, ANSWER_MS).unref();
    };
    this.#client = createClient({
      url: url.href,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: token },
      keepAlive: ANSWER_MS,
      lazyCloseTimeout: RETRY_MS,
      retryAttempts: Infinity,
      shouldRetry: () => this.#hasOpened,
      async retryWait() {
        if (!isLost) console.error('The connection is lost. Reconnecting…');
        isLost = true;
        await sleep(RETRY_MS);
      },
      on: {
        connecting: expectAnswer,
        connected: () => {
          clearTimeout(silence);
          if (isLost) console.error('Connected again.');
          isLost = false;
          this.#hasOpened = true;
        },
        ping: (isReceived) => {
          if (!isReceived) expectAnswer();
        },
        pong: () => {
          clearTimeout(silence);
        },
      },
    });
  }

  /** Gives the operation's one field. It must be safe to send twice. */
  async ask<Field>(query: string, variables?: Variables): Promise<Field> {
    for await (const field of this.follow<Field>(query, variables)) return field;
    throw new Failure('The server gave no answer.');
  }

  /** Gives the operation's one field from each result. It throws any refusal but `skipped`. */
  async *follow<Field>(
    query: string,
    variables?: Variables,
    skipped?: ErrorCode,
  ): AsyncGenerator<Field, void> {
    for (;;) {
      try {
        for await (const result of this.#client.iterate({ query, variables })) {
          // Without `data`, the operation itself has failed, and nothing more will come.
          if ('data' in result && result.errors && refusalIn(result.errors).code === skipped)
            continue;
          yield fieldOf(result) as Field;
        }
        return;
      } catch (fault) {
        await waitOut(this.#explained(fault));
      }
    }
  }

  async close(): Promise<void> {
    this.#hasOpened = false;
    await Promise.resolve(this.#client.dispose()).catch(() => undefined);
  }

  /** graphql-ws throws a list of errors, or the event that ended its socket. */
  #explained(fault: unknown): unknown {
    if (fault instanceof Refusal) return fault;
    if (Array.isArray(fault)) return refusalIn(fault as GraphQLFormattedError[]);
    const { code, reason, message } = fault as {
      code?: unknown;
      reason?: string;
      message?: string;
    };
    if (code === CloseCode.Unauthorized) return new Failure('The token was revoked or replaced.');
    const cause = [message, reason].find(Boolean) ?? 'no answer';
    return new Failure(`Cannot reach ${this.url.href} (${inert(cause)}); check --url.`);
  }
}

function fieldOf({ data, errors }: FormattedExecutionResult<Variables, unknown>): unknown {
  if (errors) throw refusalIn(errors);
  return Object.values(data ?? {})[0];
}
