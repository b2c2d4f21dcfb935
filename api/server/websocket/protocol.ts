import type { ExecutionArgs } from 'graphql';
import { CloseCode, makeServer } from 'graphql-ws';
import type { Connection } from '../graphql/connection.ts';
import type { Operations, Prepared } from '../graphql/operations.ts';
import { Subscription } from '../graphql/subscription.ts';
import type { RequestSize } from '../limits/request-size.ts';
import type { Socket } from './socket.ts';

/** graphql-ws's client connects again after this one. */
export const TRY_AGAIN_LATER = 1013;

export interface SocketState {
  readonly socket: Socket;
  readonly connection: Connection;
  /** The upgrade request's. */
  readonly authorization: string | undefined;
  /** Of the message that is being handled. Null once it has turned out to be an operation. */
  size: RequestSize | null;
}

/** What `onSubscribe` passes along as the root value. */
interface Call {
  readonly prepared: Prepared;
  readonly state: SocketState;
  readonly id: string;
}

function authorizationIn(params: unknown): unknown {
  if (typeof params !== 'object' || params === null) return undefined;
  return Object.entries(params).find(([key]) => key.toLowerCase() === 'authorization')?.[1];
}

/** Sends the results itself, which are text already. graphql-ws sees only their end. */
function sending(results: Subscription, socket: Socket, id: string) {
  const head = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
  let isWanted = true;
  const silent: AsyncIterableIterator<never, undefined> = {
    [Symbol.asyncIterator]: () => silent,
    next: () =>
      new Promise((resolve) => {
        results.onEnd(() => {
          // Told of an end that the client asked for, graphql-ws would end the next use of this id.
          if (isWanted) resolve({ done: true, value: undefined });
        });
        results.pushTo((text) => socket.send(`${head}${text}}`));
      }),
    return() {
      isWanted = false;
      return results.return();
    },
  };
  return silent;
}

/** graphql-transport-ws. Each operation passes the same limits and error masking as over HTTP. */
export function protocolServer(operations: Operations) {
  return makeServer<Record<string, unknown>, SocketState>({
    connectionInitWaitTimeout: operations.limits.helloMs,
    // A wrong token is let in, so that each operation can say what is wrong, as over HTTP.
    async onConnect(init) {
      const { connectionParams: params, extra } = init;
      const { socket, connection, authorization } = extra;
      const { context } = connection;
      // graphql-ws would keep them for as long as the socket lasts.
      Object.assign(init, { connectionParams: undefined });
      try {
        context.identity = await context.services.sessions.identify(
          authorizationIn(params) ?? authorizationIn(params?.headers) ?? authorization,
        );
        const refusal = connection.bindIdentity(context.identity, () => {
          // Later, so that a signOut sent on this very socket is answered first.
          setImmediate(() => {
            socket.close(CloseCode.Unauthorized, 'Signed out');
          });
        });
        if (refusal) throw refusal;
        return true;
      } catch (error) {
        const { extensions, message } = operations.mask(error);
        socket.close(TRY_AGAIN_LATER, `${String(extensions.code)}: ${message}`);
        return false;
      }
    },
    onSubscribe({ extra: state }, id, asked) {
      const { connection, size } = state;
      state.size = null;
      const prepared = operations.prepare(connection, asked, size ?? { bytes: 0, values: 0 });
      if (Array.isArray(prepared)) {
        operations.reportCall(connection.context.identity, prepared);
        return prepared;
      }
      return {
        schema: operations.schema,
        document: prepared.operation.document,
        operationName: asked.operationName,
        contextValue: null,
        rootValue: { prepared, state, id } satisfies Call,
      };
    },
    execute({ rootValue }: ExecutionArgs) {
      const { prepared, state } = rootValue as Call;
      return operations.execute(state.connection, prepared);
    },
    async subscribe({ rootValue }: ExecutionArgs) {
      const { prepared, state, id } = rootValue as Call;
      const result = await operations.subscribe(state.connection, prepared);
      return result instanceof Subscription ? sending(result, state.socket, id) : result;
    },
  });
}
