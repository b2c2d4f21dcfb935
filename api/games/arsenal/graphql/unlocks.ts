import { accountTypes } from '../../../schema/account.ts';
import { describedEnum, perSchema } from '../../../schema/builder.ts';
import { LOOK_UP_COST } from '../../../schema/cost.ts';
import {
  nextUnlocks,
  type NextUnlocks,
  type Unlock,
  UNLOCKS,
  unlocksOf,
} from '../rules/unlocks.ts';

const descriptions = Object.entries(UNLOCKS).map(([unlock, { title, wins }]) => [
  unlock,
  `${title}, from win number ${wins}.`,
]);

export const unlockTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);

  const UnlockEnum = describedEnum(
    builder,
    'Unlock',
    "What wins in Arsenal earn. The host's unlocks hold for both players.",
    Object.fromEntries(descriptions) as Record<Unlock, string>,
  );

  const NextUnlocksRef = builder.objectRef<NextUnlocks>('NextUnlocks').implement({
    description: 'What an account can earn next.',
    fields: (t) => ({
      winsToGo: t.exposeInt('winsToGo', { description: 'How many more Arsenal wins it takes.' }),
      unlocks: t.expose('unlocks', { type: [UnlockEnum], description: 'What they bring.' }),
    }),
  });

  builder.objectFields(AccountRef, (t) => ({
    unlocks: t.field({
      type: [UnlockEnum],
      description: 'What its wins in Arsenal have earned. Bots have everything.',
      extensions: { cost: LOOK_UP_COST },
      resolve: async (account, _, { runtime }) =>
        unlocksOf(await runtime.queries.trackRecord(account, 'ARSENAL')),
    }),
    nextUnlocks: t.field({
      type: NextUnlocksRef,
      nullable: true,
      description: 'Null once it has everything.',
      extensions: { cost: LOOK_UP_COST },
      resolve: async (account, _, { runtime }) =>
        nextUnlocks(await runtime.queries.trackRecord(account, 'ARSENAL')),
    }),
  }));

  return { UnlockEnum };
});
