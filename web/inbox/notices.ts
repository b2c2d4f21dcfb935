import type { ResultOf } from 'gql.tada';
import { useEffect, useEffectEvent } from 'react';
import { connectCount, connection, graphql, RETRY_MS } from '../server/index.ts';

const MyNotices = graphql(`
  subscription MyNotices {
    myNotices {
      kind
      game {
        id
        mode
        status
        rematchOf
        tournamentRound
      }
    }
  }
`);

export type Notice = ResultOf<typeof MyNotices>['myNotices'];

/** Null says that notices may have been missed, as while the connection was lost. */
type Listener = (notice: Notice | null) => void;

const listeners = new Set<Listener>();

function tell(notice: Notice | null): void {
  for (const listener of listeners) listener(notice);
}

let subscription: { unsubscribe(): void } | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function subscribe(): void {
  clearTimeout(retry);
  subscription?.unsubscribe();
  const { client, bearer } = connection.get();
  if (bearer === null) return;
  subscription = client.subscription(MyNotices, {}).subscribe(({ data, error }) => {
    if (error) retry = setTimeout(subscribe, 5 * RETRY_MS);
    else if (data) tell(data.myNotices);
  });
  tell(null);
}

connectCount.listen(subscribe);

/** All listeners share one subscription. Returns a function that stops listening. */
export function onNotice(listener: Listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useNotices(listener: Listener): void {
  const hear = useEffectEvent(listener);
  useEffect(() => onNotice(hear), []);
}
