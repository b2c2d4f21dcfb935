import { useEffect, useState } from 'react';
import { type CombinedError, useClient } from 'urql';
import { withGameFields } from '../modes/game-fields.ts';
import { modeOf } from '../modes/registry.ts';
import { useScreens } from '../modes/use-screens.ts';
import { isOffline, syncWithServer } from '../server/connection.ts';
import { codeOf, RETRY_MS } from '../server/errors.ts';
import { graphql } from '../server/graphql.ts';
import { Persisted } from '../persisted.ts';
import { EventFields, GameFields, type Update } from './game.ts';

const GameUpdated = graphql(
  `
    subscription GameUpdated($gameId: ID!, $afterVersion: Int!) {
      gameUpdated(gameId: $gameId, afterVersion: $afterVersion) {
        game {
          ...GameFields
        }
        events {
          ...EventFields
        }
      }
    }
  `,
  [GameFields, EventFields],
);

/** Tells this browser's other tabs of a new game of their account's. */
export const lastSeatedAt = new Persisted<string | null>('wardroom.seated', null);

/**
 * The game with all of its events, its mode and its screens. The subscription is the page's only
 * source of state, so a slow answer to a mutation can never put an older position back.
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
        .subscription(withGameFields(GameUpdated), { gameId, afterVersion })
        .subscribe((result) => {
          if (result.data) {
            const { game, events } = result.data.gameUpdated;
            // A deadline that moves by itself may mean that the server's clock was set.
            const isSameTurn = game.version === known?.game.version;
            if (isSameTurn && game.deadline !== known?.game.deadline) void syncWithServer(client);
            // urql repeats the last update when a subscription completes.
            const unseen = events.filter(({ version }) => version > (known?.game.version ?? 0));
            known = { game, events: [...(known?.events ?? []), ...unseen] };
            setHistory(known);
            setError(null);
          } else if (codeOf(result.error) === 'UNAVAILABLE') {
            retry = setTimeout(resume, RETRY_MS);
          } else if (!result.error?.networkError) {
            // A failure of the socket is not the end: a new socket resumes.
            setError(result.error ?? null);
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

  const isSeated = !!history?.game.me;
  useEffect(() => {
    if (isSeated) lastSeatedAt.set(gameId);
  }, [gameId, isSeated]);

  const mode = history && modeOf(history.game);
  const screens = useScreens(mode);
  return { history, mode, screens, error };
}
