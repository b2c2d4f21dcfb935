import type { ResultOf } from 'gql.tada';
import { connectCount, connection, graphql, RETRY_MS, sleep } from '../../server/index.ts';
import { Observable } from '../../state.ts';

const Plugins = graphql(`
  query Plugins {
    modes(onlyPlugins: true) {
      mode
      title
      description
      rules
      minPlayers
      maxPlayers
      botLevels
      plugin {
        version
        turnSeconds
        settingsSchema
        screen
      }
    }
  }
`);

export type Listing = ResultOf<typeof Plugins>['modes'][number];

/** The server's plug-in games; null until it has answered. */
export const listings = new Observable<readonly Listing[] | null>(null);

/** It tries until it has an answer, or a later connection asks in its place. */
async function fetchListings(): Promise<void> {
  const asked = connectCount.get();
  while (asked === connectCount.get()) {
    const { data } = await connection.get().client.query(Plugins, {});
    if (data) {
      // An equal list is dropped, so that a reconnection resets no form.
      if (JSON.stringify(data.modes) !== JSON.stringify(listings.get())) listings.set(data.modes);
      return;
    }
    await sleep(RETRY_MS);
  }
}

connectCount.listen(() => void fetchListings());
