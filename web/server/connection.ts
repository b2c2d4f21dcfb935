import type { ResultOf } from 'gql.tada';
import { CloseCode } from 'graphql-ws';
import type { Client } from 'urql';
import { Observable, Persisted } from '../state.ts';
import { codeOf, RETRY_MS } from './errors.ts';
import { graphql } from './graphql.ts';
import { openSocket } from './socket.ts';

export const AccountFields = graphql(`
  fragment AccountFields on Account {
    id
    username
    kind
  }
`);

export const SessionFields = graphql(
  `
    fragment SessionFields on Session {
      token
      account {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
);

export type Account = ResultOf<typeof AccountFields>;

export const token = new Persisted<string | null>('wardroom.token', null, { isText: true });

const initialAccount = () => (token.get() === null ? null : undefined);

/** Null when signed out; undefined until the server has identified the token. */
export const account = new Observable<Account | null | undefined>(initialAccount());

export const isOffline = new Observable(false);

/** How often a socket has connected. Each time, the server may be a new one with other games. */
export const connectCount = new Observable(0);

let clockOffset = 0;

/** The server's time, whatever this device's clock says. */
export const serverNow = () => performance.now() + performance.timeOrigin + clockOffset;

const ClockAndAccount = graphql(
  `
    query ClockAndAccount {
      now
      me {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
);

/** Sets the clock, and drops a token that this server does not know. */
export async function syncWithServer(client: Client): Promise<void> {
  const asked = serverNow();
  const { data, error } = await client.query(ClockAndAccount, {});
  if (data) {
    clockOffset += Date.parse(data.now) - (asked + serverNow()) / 2;
    account.set(data.me);
  }
  if (codeOf(error) === 'UNAUTHENTICATED') token.set(null);
}

const connect = (bearer: string | null) => ({
  bearer,
  ...openSocket(bearer, {
    onConnected(client) {
      isOffline.set(false);
      void syncWithServer(client);
      connectCount.set(connectCount.get() + 1);
    },
    onClosed(code) {
      if (code === CloseCode.Unauthorized) token.set(null);
      else isOffline.set(true);
    },
    onGaveUp() {
      setTimeout(reconnect, RETRY_MS);
    },
  }),
});

export const connection = new Observable(connect(token.get()));

function reconnect(): void {
  connection.get().close();
  connection.set(connect(token.get()));
}

token.listen(() => {
  account.set(initialAccount());
  reconnect();
});

export function beginSession(session: ResultOf<typeof SessionFields>): void {
  token.set(session.token);
  account.set(session.account);
}
