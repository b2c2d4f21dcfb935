import type { Rating } from '../../db/store.ts';
import { leaderboardSource } from '../runtime/lists/leaderboard.ts';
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
      deviation: t.exposeInt('deviation', {
        description: 'The rating is known to within about this much, either way.',
      }),
      isProvisional: t.boolean({
        description:
          'Whether it rests on fewer than ten games against house bots or established players.',
        resolve: ({ gamesToEstablish }) => gamesToEstablish > 0,
      }),
      gamesToEstablish: t.exposeInt('gamesToEstablish', {
        description: 'How many more of those games it needs.',
      }),
      rank: t.exposeInt('rank', {
        nullable: true,
        description:
          "Its place among the mode's established ratings, from 1. Equal ratings share one. Null while it is provisional.",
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

  const cost = { ...LOOK_UP_COST, paging: PAGE, pointsAnItem: 5 };
  const leaderboardArgs = builder.args((arg) => ({
    mode: arg.field({ type: GameMode, required: true, description: 'The game.' }),
    first: arg.int({ description: describePage(PAGE) }),
    establishedOnly: arg.boolean({ description: 'Leaves out the provisional ratings.' }),
  }));

  builder.queryField('leaderboard', (t) =>
    t.field({
      type: [RatingRef],
      description: 'The highest ratings in one mode, the best first. People and bots share it.',
      extensions: { cost },
      args: leaderboardArgs,
      resolve: (_, { mode, first, establishedOnly }, { services }) =>
        services.runtime.queries.leaderboard(
          mode,
          pageSize(first, PAGE, services.limits),
          establishedOnly ?? false,
        ),
    }),
  );

  builder.subscriptionField('leaderboardUpdated', (t) =>
    t.field({
      type: [RatingRef],
      description:
        'What `leaderboard` gives, at most a second old: at once, then after a change, at most once a second.',
      extensions: { cost },
      args: leaderboardArgs,
      subscribe: (_, { mode, first, establishedOnly }, { runtime, services }) =>
        services.liveLists.watch(
          leaderboardSource(runtime.queries, services.accounts, mode, establishedOnly ?? false),
          pageSize(first, PAGE, services.limits),
        ),
      resolve: (ratings) => ratings,
    }),
  );
});
