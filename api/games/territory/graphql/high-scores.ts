import type { HighScore } from '../../../../db/store.ts';
import { accountTypes } from '../../../schema/account.ts';
import { perSchema } from '../../../schema/builder.ts';
import { LOOK_UP_COST } from '../../../schema/cost.ts';
import { describePage, pageSize, SCORE_PAGE } from '../../../schema/pages.ts';

export const highScoreTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);

  const HighScoreRef = builder.objectRef<HighScore>('HighScore').implement({
    description: "An account's best life in Territory, in an arena of the default size.",
    fields: (t) => ({
      account: t.field({
        type: AccountRef,
        description: 'Whose it was. Each level of house bot has one account.',
        resolve: ({ accountId }, _, { services }) => services.accounts.byId(accountId),
      }),
      share: t.exposeFloat('share', {
        description: 'The largest share of the arena that it held, from 0 to 1.',
      }),
      at: t.expose('at', { type: 'DateTime', description: 'When the life ended.' }),
    }),
  });

  builder.queryField('highScores', (t) =>
    t.field({
      type: [HighScoreRef],
      description:
        'The best Territory lives, one for each account. Of two equal, the earlier leads.',
      extensions: { cost: { ...LOOK_UP_COST, paging: SCORE_PAGE, pointsAnItem: 5 } },
      args: { first: t.arg.int({ description: describePage(SCORE_PAGE) }) },
      resolve: (_, { first }, { services }) =>
        services.runtime.queries.highScores(pageSize(first, SCORE_PAGE, services.limits)),
    }),
  );
});
