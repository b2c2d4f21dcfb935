import { useEffect, useState } from 'react';
import { type CombinedError, useClient } from 'urql';
import { withGameFields } from '../modes/game-fields.ts';
import { listedMode, modeOf } from '../modes/registry.ts';
import { useScreens } from '../modes/use-screens.ts';
import { codeOf, graphql, isOffline, RETRY_MS, syncWithServer } from '../server/index.ts';
import { Persisted } from '../state.ts';
import { EventFields, GameFields, type Update } from './game.ts';

const GameUpdated = graphql(
  `
    subscription GameUpdated($gameId: ID!, $afterVersion: Int!, $withMoves: Boolean!) {
      gameUpdated(gameId: $gameId, afterVersion: $afterVersion) {
        game {
          ...GameFields
          legalMoves @include(if: $withMoves) {
            move
            input
          }
        }
        events {
          ...EventFields
        }
      }
    }
  `,
  [GameFields, EventFields],
);

/** Written on joining a game, so that other tabs refresh their lists. */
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
    let withMoves = false;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let subscription: { unsubscribe(): void } | undefined;

    function stop() {
      clearTimeout(retry);
      subscription?.unsubscribe();
    }

    // graphql-ws would resubscribe by itself, but with the original `afterVersion`.
    function resume() {
      stop();
      const afterVersion = known?.game.version ?? 0;
      subscription = client
        .subscription(withGameFields(GameUpdated), { gameId, afterVersion, withMoves })
        .subscribe((result) => {
          if (result.data) {
            const { game, events } = result.data.gameUpdated;
            // Only the first update tells the mode, and the other modes should not pay for the list.
            if (!withMoves && modeOf(game).needsLegalMoves) {
              withMoves = true;
              resume();
              return;
            }
            // A new deadline without a new version may mean that the server's clock was changed.
            const isSameTurn = game.version === known?.game.version;
            if (isSameTurn && game.deadline !== known?.game.deadline) void syncWithServer(client);
            // urql repeats the last update when a subscription completes.
            const unseen = events.filter(({ version }) => version > (known?.game.version ?? 0));
            const { legalMoves } = game;
            known = { game, events: [...(known?.events ?? []), ...unseen], legalMoves };
            setHistory(known);
            setError(null);
          } else if (codeOf(result.error) === 'UNAVAILABLE') {
            // A game on show stays there, unless the server has come back without its plug-in.
            if (!known || !listedMode(known.game.mode)) setError(result.error ?? null);
            retry = setTimeout(resume, RETRY_MS);
          } else if (!result.error?.networkError) {
            // A network error is not shown, because the subscription resumes on reconnecting.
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

  const mode = (history && listedMode(history.game.mode)) ?? null;
  const screens = useScreens(mode);
  return { history, mode, screens, error };
}
