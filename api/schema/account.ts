import type { Account, AccountKind } from '../../db/store.ts';
import { Refusal } from '../engine/refusal.ts';
import { describedEnum, perSchema } from './builder.ts';
import { LOOK_UP_COST } from './cost.ts';

export const accountTypes = perSchema((builder) => {
  const Kind = describedEnum<AccountKind>(builder, 'AccountKind', 'Who is behind an account.', {
    GUEST: 'Someone with a name and a token, and no password.',
    REGISTERED: 'Someone with a name of their own and a password.',
    BOT: 'A program that someone runs, made with `createBot`.',
    HOUSE_BOT: 'A program that the server runs.',
  });

  const AccountRef = builder.objectRef<Account>('Account').implement({
    description: 'A person or a program.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It stays the same when a guest registers.' }),
      username: t.exposeString('username', { description: 'Guests may share a name.' }),
      kind: t.expose('kind', { type: Kind, description: 'Who is behind it.' }),
    }),
  });

  builder.objectFields(AccountRef, (t) => ({
    isDeleted: t.boolean({
      description: 'A deleted account stays in the games that it played, named `[deleted]`.',
      resolve: (account, _, { services }) => services.accounts.isDeleted(account),
    }),
    owner: t.field({
      type: AccountRef,
      nullable: true,
      description: 'Who made this bot; null for any other kind of account.',
      resolve: ({ ownerId }, _, { services }) =>
        ownerId === null ? null : services.accounts.byId(ownerId),
    }),
    bots: t.field({
      type: [AccountRef],
      description: 'The bots that it has made, the oldest first.',
      extensions: { cost: { ...LOOK_UP_COST, times: 50 } },
      resolve: (account, _, { services }) => services.accounts.botsOf(account),
    }),
  }));

  builder.queryFields((t) => ({
    me: t.field({
      type: AccountRef,
      nullable: true,
      description: 'The signed-in account, or null without a token.',
      resolve: (_, __, context) => (context.viewerId === null ? null : context.caller()),
    }),
    account: t.field({
      type: AccountRef,
      nullable: true,
      description: 'A registered or bot account, or null if none has this name.',
      extensions: { cost: LOOK_UP_COST },
      args: { username: t.arg.string({ required: true, description: 'In any letter case.' }) },
      resolve: (_, { username }, { services }) => services.accounts.byName(username),
    }),
    tokenHolder: t.field({
      type: AccountRef,
      nullable: true,
      description:
        'Whose token this is, or null if it is wrong, has expired or was revoked. Unlike a call with the token, it does not show that account as online.',
      extensions: { cost: LOOK_UP_COST },
      args: { token: t.arg.string({ required: true, description: 'As `Session.token` gave it.' }) },
      async resolve(_, { token }, { services }) {
        const identity = await services.sessions.identify(token);
        if (identity === null || identity instanceof Refusal) return null;
        return services.accounts.byId(identity.accountId);
      },
    }),
  }));

  const AccountInput = builder.inputType('AccountInput', {
    description: 'One account, by either its name or its id.',
    fields: (t) => ({
      username: t.string({ description: 'Of a registered or bot account, in any letter case.' }),
      id: t.id({ description: 'Of any account. Guests share names, so only this finds one.' }),
    }),
  });

  return { AccountRef, AccountInput };
});
