import { CloseCode } from 'graphql-ws';
import type { Client } from 'urql';
import { graphql } from './graphql.ts';
import { openSocket } from './socket.ts';
import { token } from './token.ts';
import { codeOf } from './use-action.ts';
import { Watched } from './watched.ts';

export const isOffline = new Watched(false);

let clockOffset = 0;

/** The server's time, whatever this device's clock says. */
export const serverNow = () => performance.now() + performance.timeOrigin + clockOffset;

const Greeting = graphql(`
  query Greeting {
    now
    me {
      id
    }
  }
`);

/** After each connect: sets the clock, and drops a token that this server does not know. */
async function greet(client: Client): Promise<void> {
  const asked = serverNow();
  const { data, error } = await client.query(Greeting, {});
  if (data) clockOffset += Date.parse(data.now) - (asked + serverNow()) / 2;
  if (codeOf(error) === 'UNAUTHENTICATED') token.set(null);
}

const connect = (bearer: string | null) => ({
  bearer,
  ...openSocket(bearer, {
    onConnected(client) {
      isOffline.set(false);
      void greet(client);
    },
    onClosed(code) {
      if (code === CloseCode.Unauthorized) token.set(null);
      else isOffline.set(true);
    },
  }),
});

/** A new token gets a new socket. */
export const connection = new Watched(connect(token.get()));

token.listen(() => {
  connection.get().close();
  connection.set(connect(token.get()));
});
