import { useEffect, useState } from 'react';
import { type CombinedError, useClient } from 'urql';
import { isOffline } from '../server/connection.ts';
import { graphql } from '../server/graphql.ts';
import { codeOf, RETRY_MS } from '../server/use-action.ts';
import { type Update, UpdateFields } from './game.ts';

const GameUpdated = graphql(
  `
    subscription GameUpdated($gameId: ID!, $afterVersion: Int!) {
      gameUpdated(gameId: $gameId, afterVersion: $afterVersion) {
        ...UpdateFields
      }
    }
  `,
  [UpdateFields],
);

/**
 * The game, with all of its events so far. This subscription is the page's only source of state,
 * so a slow answer to a mutation can never put an older position back.
 */
export function useGame(gameId: string) {
  const client = useClient();
  const [history, setHistory] = useState<Update | null>(null);
  const [error, setError] = useState<CombinedError | null>(null);

  useEffect(() => {
    let known: Update | null = null;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let subscription: { unsubscribe(): void } | undefined;

    function stop() {
      clearTimeout(retry);
      subscription?.unsubscribe();
    }

    // Left alone, graphql-ws would subscribe again with the version that the page began at.
    function resume() {
      stop();
      const afterVersion = known?.game.version ?? 0;
      subscription = client
        .subscription(GameUpdated, { gameId, afterVersion })
        .subscribe((news) => {
          if (news.data) {
            const { game, events } = news.data.gameUpdated;
            // urql repeats the last update when a subscription completes.
            const unseen = events.filter(({ version }) => version > (known?.game.version ?? 0));
            known = { game, events: [...(known?.events ?? []), ...unseen] };
            setHistory(known);
          } else if (codeOf(news.error) === 'UNAVAILABLE') {
            retry = setTimeout(resume, RETRY_MS);
          } else {
            setError(news.error ?? null);
          }
        });
    }

    resume();
    const stopListening = isOffline.listen(() => {
      if (isOffline.get()) stop();
      else resume();
    });
    return () => {
      stopListening();
      stop();
    };
  }, [client, gameId]);

  return { history, error };
}
