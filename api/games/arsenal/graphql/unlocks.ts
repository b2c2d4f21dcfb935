import {
  nextUnlocks,
  type NextUnlocks,
  type Unlock,
  UNLOCKS,
  unlocksOf,
} from '../rules/unlocks.ts';
import { AccountRef } from '../../../schema/account.ts';
import { builder, describedEnum } from '../../../schema/builder.ts';

const descriptions = Object.entries(UNLOCKS).map(([unlock, { title, wins }]) => [
  unlock,
  `${title}, from win number ${wins}.`,
]);

export const UnlockEnum = describedEnum(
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
    resolve: async (account, _, { services }) =>
      unlocksOf(await services.hall.gallery.trackRecord(account, 'ARSENAL')),
  }),
  nextUnlocks: t.field({
    type: NextUnlocksRef,
    nullable: true,
    description: 'Null once it has everything.',
    resolve: async (account, _, { services }) =>
      nextUnlocks(await services.hall.gallery.trackRecord(account, 'ARSENAL')),
  }),
}));
