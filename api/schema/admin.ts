import type { Account } from '../../db/store.ts';
import { accountTypes } from './account.ts';
import { perSchema } from './builder.ts';
import { type Fields, inputArg } from './inputs.ts';

const tokenField = (t: Fields) => ({
  adminToken: t.string({ required: true, description: "The server's `--admin-token`." }),
});

const accountFields = (t: Fields) => ({
  ...tokenField(t),
  account: t.string({
    required: true,
    description: "A name or an id. A guest's name will do if no other guest has it.",
  }),
});

export const adminTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);

  const ResetCode = builder
    .objectRef<{ code: string; expiresAt: number; account: Account }>('ResetCode')
    .implement({
      description: 'What lets someone set a new password.',
      fields: (t) => ({
        code: t.exposeString('code', { description: 'For `resetPassword`; shown only here.' }),
        expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'A day from now.' }),
        account: t.expose('account', { type: AccountRef, description: 'Whom it is for.' }),
      }),
    });

  const AdminAccountInput = builder.inputType('AdminAccountInput', {
    description: 'Names an account for the operator.',
    fields: accountFields,
  });

  const AdminRenameInput = builder.inputType('AdminRenameInput', {
    description: 'An account and its next name.',
    fields: (t) => ({
      ...accountFields(t),
      newName: t.string({ required: true, description: 'Under the rules for any new name.' }),
    }),
  });

  const AdminGameInput = builder.inputType('AdminGameInput', {
    description: 'Names a game for the operator.',
    fields: (t) => ({
      ...tokenField(t),
      game: t.string({ required: true, description: 'Its id or its join code.' }),
    }),
  });

  builder.mutationFields((t) => ({
    adminResetPassword: t.field({
      type: ResetCode,
      description:
        "For the operator: makes a code for `resetPassword`, in place of the account's last.",
      args: inputArg(t, AdminAccountInput, 'A registered account.'),
      resolve: (_, { input: { adminToken, account } }, { services, address }) =>
        services.operator.resetPassword({ adminToken, address }, account),
    }),
    adminRename: t.field({
      type: AccountRef,
      description: 'For the operator: renames an account, in all of its games too.',
      args: inputArg(t, AdminRenameInput, 'Whom, and to what.'),
      resolve: (_, { input: { adminToken, account, newName } }, { services, address }) =>
        services.operator.rename({ adminToken, address }, account, newName),
    }),
    adminRemove: t.field({
      type: [AccountRef],
      description:
        'For the operator: deletes an account and its bots, and gives them as they were.',
      args: inputArg(t, AdminAccountInput, 'Whom.'),
      resolve: (_, { input: { adminToken, account } }, { services, address }) =>
        services.operator.remove({ adminToken, address }, account),
    }),
    adminAbort: t.id({
      description: 'For the operator: ends a game as ABANDONED, with no winner, and gives its id.',
      args: inputArg(t, AdminGameInput, 'A game that is not over.'),
      resolve: (_, { input: { adminToken, game } }, { services, address }) =>
        services.operator.abort({ adminToken, address }, game),
    }),
  }));
});
