import type { Rating } from '../../db/store.ts';
import { accountTypes } from './account.ts';
import { perSchema } from './builder.ts';
import { LOOK_UP_COST } from './cost.ts';
import { modeTypes } from './modes.ts';
import { describePage, PAGE, pageSize } from './pages.ts';

export const ratingTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);
  const { GameMode } = modeTypes(builder);

  const RatingRef = builder.objectRef<Rating>('Rating').implement({
    description: 'How an account has done in the rated games of one mode.',
    fields: (t) => ({
      account: t.field({
        type: AccountRef,
        description: 'Whose it is. Each level of house bot has one account.',
        resolve: ({ accountId }, _, { services }) => services.accounts.byId(accountId),
      }),
      mode: t.expose('mode', { type: GameMode, description: 'Which game it is for.' }),
      rating: t.exposeInt('rating', {
        description:
          "A cautious estimate of skill, by OpenSkill. It starts from 1,000, and an average player's nears 2,000 as it grows certain.",
      }),
      games: t.exposeInt('games', { description: 'How many rated games it has played.' }),
      wins: t.exposeInt('wins', { description: 'How many of them it won.' }),
    }),
  });

  builder.objectField(AccountRef, 'ratings', (t) =>
    t.field({
      type: [RatingRef],
      description: 'One for each mode in which it has finished a rated game.',
      extensions: { cost: { ...LOOK_UP_COST, times: 5 } },
      resolve: ({ id }, _, { runtime }) => runtime.queries.ratingsOf(id),
    }),
  );

  builder.queryField('leaderboard', (t) =>
    t.field({
      type: [RatingRef],
      description: 'The highest ratings in one mode, the best first. People and bots share it.',
      extensions: { cost: { ...LOOK_UP_COST, paging: PAGE, pointsAnItem: 5 } },
      args: {
        mode: t.arg({ type: GameMode, required: true, description: 'The game.' }),
        first: t.arg.int({ description: describePage(PAGE) }),
      },
      resolve: (_, { mode, first }, { services }) =>
        services.runtime.queries.leaderboard(mode, pageSize(first, PAGE, services.limits)),
    }),
  );
});
