import { useEffect } from 'react';
import { useClient } from 'urql';
import { inbox, refreshInbox } from '../inbox/inbox.ts';
import { dueIds } from '../inbox/turns.ts';
import { graphql } from '../server/index.ts';
import { useObservable } from '../state.ts';

const TableChanged = graphql(`
  subscription TableChanged($gameId: ID!) {
    gameUpdated(gameId: $gameId) {
      events {
        version
      }
    }
  }
`);

const refresh = () => {
  refreshInbox();
};

/** No notice tells who comes to a table that still waits, or what was done on another device. */
function useChangesAt(tableIds: readonly string[]): void {
  const client = useClient();
  const followed = tableIds.join(' ');
  useEffect(() => {
    refresh();
    addEventListener('focus', refresh);
    return () => {
      removeEventListener('focus', refresh);
    };
  }, []);
  useEffect(() => {
    const subscriptions = (followed.match(/\S+/g) ?? []).map((gameId) =>
      client.subscription(TableChanged, { gameId }).subscribe(({ data }) => {
        if (data?.gameUpdated.events.length) refresh();
      }),
    );
    return () => {
      for (const subscription of subscriptions) subscription.unsubscribe();
    };
  }, [client, followed]);
}

/** The viewer's games, with those that wait for them first. */
export function useOwnGames() {
  const { running, waiting } = useObservable(inbox);
  const due = useObservable(dueIds);
  useChangesAt(waiting.map(({ id }) => id));
  return [...running, ...waiting]
    .map((game) => ({ game, isDue: due.includes(game.id) }))
    .toSorted((a, b) => Number(b.isDue) - Number(a.isDue));
}

export type OwnGame = ReturnType<typeof useOwnGames>[number];
