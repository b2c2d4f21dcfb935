import type { HighScore } from '../../../../db/store.ts';
import { orThrow } from '../../../engine/refusal.ts';
import { accountTypes } from '../../../schema/account.ts';
import { perSchema } from '../../../schema/builder.ts';
import { LOOK_UP_COST } from '../../../schema/cost.ts';
import { describePage, pageSize, SCORE_PAGE } from '../../../schema/pages.ts';
import { countsForHighScores, settings } from '../rules/settings.ts';
import { territoryState } from './state.ts';

export const highScoreTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);
  const { TerritorySettings } = territoryState(builder);

  const HighScoreRef = builder.objectRef<HighScore>('HighScore').implement({
    description:
      "An account's best life in Territory, in a round at least as hard as the default one.",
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

  builder.objectField(AccountRef, 'highScore', (t) =>
    t.field({
      type: HighScoreRef,
      nullable: true,
      description: 'Its best life in Territory; null before one that counts.',
      extensions: { cost: LOOK_UP_COST },
      resolve: ({ id }, _, { runtime }) => runtime.queries.highScoreOf(id),
    }),
  );

  builder.queryField('countsForHighScores', (t) =>
    t.boolean({
      description:
        'Whether a round of Territory would: it has size 100, 10 or more bots of MEDIUM or HARD, speed 3 or more, at most 180 seconds and no power-ups.',
      args: { territory: t.arg({ type: TerritorySettings, description: 'As for `createGame`.' }) },
      resolve: (_, { territory }) => countsForHighScores(orThrow(settings(territory ?? {}))),
    }),
  );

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
