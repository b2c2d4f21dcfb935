import { accountTypes } from './account.ts';
import { perSchema } from './builder.ts';
import { LOOK_UP_COST } from './cost.ts';
import { inputArg } from './inputs.ts';

export const blockTypes = perSchema((builder) => {
  const { AccountRef, AccountInput } = accountTypes(builder);

  builder.objectField(AccountRef, 'blocked', (t) =>
    t.field({
      type: [AccountRef],
      description: 'The accounts that it blocks, by name. Empty for anyone but the account itself.',
      extensions: { cost: { ...LOOK_UP_COST, times: 200 } },
      resolve: ({ id }, _, { services, viewerId }) =>
        id === viewerId ? services.accounts.blocks.of(id) : [],
    }),
  );

  builder.mutationFields((t) => ({
    blockAccount: t.field({
      type: AccountRef,
      description:
        "Keeps an account and its bots from inviting the caller or the caller's bots, and declines their invitations that wait. Gives that account.",
      args: inputArg(t, AccountInput, 'Whom to block.'),
      async resolve(_, { input }, context) {
        const { accounts, runtime } = context.services;
        const caller = await context.caller();
        const blocked = await accounts.blocks.add(caller.id, await accounts.find(input));
        for (const { id } of [caller, ...(await accounts.botsOf(caller))]) {
          await runtime.moderation.declineUnwanted(id);
        }
        return blocked;
      },
    }),
    unblockAccount: t.field({
      type: AccountRef,
      description: 'Lifts a block, if there is one. Gives that account.',
      args: inputArg(t, AccountInput, 'Whom to unblock.'),
      resolve: async (_, { input }, { services: { accounts }, callerId }) =>
        accounts.blocks.remove(callerId, await accounts.find(input)),
    }),
  }));
});
