import type { Account, AccountKind } from '../../db/store.ts';
import { builder, describedEnum } from './builder.ts';

const Kind = describedEnum<AccountKind>('AccountKind', 'Who is behind an account.', {
  GUEST: 'Someone with a name and a token, and no password.',
  REGISTERED: 'Someone with a name of their own and a password.',
  HOUSE_BOT: 'A program that the server runs.',
});

export const AccountRef = builder.objectRef<Account>('Account').implement({
  description: 'A person or a program.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'It stays the same when a guest registers.' }),
    username: t.exposeString('username', { description: 'Guests may share a name.' }),
    kind: t.expose('kind', { type: Kind, description: 'Who is behind it.' }),
  }),
});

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
    args: { username: t.arg.string({ required: true, description: 'In any letter case.' }) },
    resolve: (_, { username }, { services }) => services.accounts.byName(username),
  }),
}));
