import { accountTypes } from './account.ts';
import { perSchema } from './builder.ts';
import { GAME_COST } from './cost.ts';
import { describePage, PAGE, pageSize } from './pages.ts';

/** The first page by name is taken from at most this many. */
const BOTS_SORTED = 1000;

/** Who is online. */
export const presenceTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);

  builder.objectField(AccountRef, 'isOnline', (t) =>
    t.boolean({
      description:
        'It has a socket or a stream open, or made a call in the last 20 seconds. House bots always are.',
      extensions: { cost: { points: 5 } },
      resolve: ({ id, kind }, _, { runtime }) =>
        kind === 'HOUSE_BOT' || runtime.presence.isOnline(id),
    }),
  );

  builder.queryField('onlineBots', (t) =>
    t.field({
      type: [AccountRef],
      description:
        'The bot accounts that are online, and so can be challenged, by name. House bots are not listed.',
      extensions: { cost: { points: 1000, paging: PAGE, pointsAnItem: 5 } },
      args: { first: t.arg.int({ description: describePage(PAGE) }) },
      async resolve(_, { first }, { runtime, services }) {
        const size = pageSize(first, PAGE, services.limits);
        const ids = await runtime.presence.onlineBots(Math.max(size, BOTS_SORTED));
        const bots = await Promise.all(ids.map((id) => services.accounts.byId(id)));
        const areDeleted = await Promise.all(bots.map((bot) => services.accounts.isDeleted(bot)));
        return bots
          .filter((_bot, index) => !areDeleted[index])
          .sort((a, b) => a.username.localeCompare(b.username, 'en'))
          .slice(0, size);
      },
    }),
  );

  builder.subscriptionField('offlineSeats', (t) =>
    t.intList({
      description:
        'The seats whose players have gone offline: at once, and then whenever that changes. It completes when the game is over.',
      extensions: { cost: GAME_COST },
      args: { gameId: t.arg.id({ required: true, description: 'The game.' }) },
      subscribe: (_, { gameId }, { runtime, viewerId }) =>
        runtime.queries.watchPresence(gameId, viewerId),
      resolve: (seats) => seats,
    }),
  );
});
