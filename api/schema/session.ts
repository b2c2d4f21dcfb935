import { accountToDelete } from '../accounts/deletion.ts';
import type { SignedIn } from '../accounts/sessions.ts';
import { orThrow, Refusal } from '../engine/refusal.ts';
import { accountTypes } from './account.ts';
import { adminTypes } from './admin.ts';
import { blockTypes } from './blocks.ts';
import { perSchema } from './builder.ts';
import { inputArg } from './inputs.ts';

const NAME = '1 to 32 characters of any script, without control characters.';
const PASSWORD = '8 to 256 characters.';

const hashing = (passwords: number) => ({
  cost: { points: passwords * 10_000, isOffThread: true },
});

export const sessionTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);
  blockTypes(builder);
  adminTypes(builder);

  const Session = builder.objectRef<SignedIn>('Session').implement({
    description: 'An account, and a new token that acts as it.',
    fields: (t) => ({
      token: t.exposeString('token', {
        description:
          'Hex, shown only here. Send `Authorization: Bearer TOKEN`; on a socket, `authorization` in the connection parameters.',
      }),
      account: t.expose('account', { type: AccountRef, description: 'Whose token it is.' }),
    }),
  });

  const SignInAsGuestInput = builder.inputType('SignInAsGuestInput', {
    description: 'All that a guest needs.',
    fields: (t) => ({
      username: t.string({
        required: true,
        description: `${NAME} Neither a registered name nor one that looks like it.`,
      }),
    }),
  });

  const CredentialsInput = builder.inputType('CredentialsInput', {
    description: 'A name and its password.',
    fields: (t) => ({
      username: t.string({ required: true, description: `${NAME} Letter case does not matter.` }),
      password: t.string({ required: true, description: PASSWORD }),
      requestId: t.string({
        description:
          'For `register`, which then gives a session of the same account if it is sent again with the same id, name and password. 1 to 128 characters.',
      }),
    }),
  });

  const ChangePasswordInput = builder.inputType('ChangePasswordInput', {
    description: 'The present password and the next.',
    fields: (t) => ({
      oldPassword: t.string({ required: true, description: 'A wrong one is FORBIDDEN.' }),
      newPassword: t.string({ required: true, description: PASSWORD }),
    }),
  });

  const ResetPasswordInput = builder.inputType('ResetPasswordInput', {
    description: "The operator's code, and the next password.",
    fields: (t) => ({
      code: t.string({
        required: true,
        description: 'From `wardroom admin reset-password`. It works once, within a day.',
      }),
      newPassword: t.string({ required: true, description: PASSWORD }),
    }),
  });

  const DeleteAccountInput = builder.inputType('DeleteAccountInput', {
    description: 'Which account, and the proof.',
    fields: (t) => ({
      password: t.string({
        description: 'Needed to delete a registered account. A wrong one is FORBIDDEN.',
      }),
      bot: t.string({ description: "Deletes this bot of the caller's, and not the caller." }),
    }),
  });

  const CreateBotInput = builder.inputType('CreateBotInput', {
    description: 'All that a bot needs.',
    fields: (t) => ({
      username: t.string({ required: true, description: `${NAME} Letter case does not matter.` }),
    }),
  });

  builder.mutationFields((t) => ({
    signInAsGuest: t.field({
      type: Session,
      description: 'Makes an account with no password. Start here.',
      args: inputArg(t, SignInAsGuestInput, 'The name.'),
      resolve: (_, { input }, { services, address }) =>
        services.accounts.signInAsGuest(input.username, address),
    }),
    register: t.field({
      type: Session,
      description:
        "Makes an account with a password. Called with a guest's token, it turns that guest into the new account and keeps its games. It is safe to send again with that token, or with a `requestId`.",
      extensions: hashing(1),
      args: inputArg(t, CredentialsInput, 'The new pair.'),
      resolve: (_, { input }, { services, identity, address }) =>
        services.accounts.register(input, orThrow(identity), address),
    }),
    signIn: t.field({
      type: Session,
      description:
        "Gives a registered account another token. Called with another person's token, it also takes them from the tables that wait for players.",
      extensions: hashing(1),
      args: inputArg(t, CredentialsInput, 'Who calls.'),
      async resolve(_, { input }, { services: { accounts, runtime }, address, identity }) {
        const signedIn = await accounts.credentials.signIn(input, address);
        const isKnown = identity !== null && !(identity instanceof Refusal);
        const caller = isKnown ? await accounts.byId(identity.accountId) : null;
        if (caller && caller.kind !== 'BOT' && caller.id !== signedIn.account.id) {
          await runtime.moderation.leaveWaitingTables(caller.id);
        }
        return signedIn;
      },
    }),
    createBot: t.field({
      type: Session,
      description:
        "Makes a bot account owned by the caller. Called again by its owner, it replaces the bot's token, and closes the sockets opened with the old one.",
      args: inputArg(t, CreateBotInput, 'The name.'),
      resolve: async (_, { input }, context) =>
        context.services.accounts.createBot(
          await context.caller(),
          input.username,
          context.address,
        ),
    }),
    signOut: t.boolean({
      description:
        'Leaves the tables that wait for players, revokes the token in use, and closes the sockets opened with it. Always true.',
      async resolve(_, __, { services, session }) {
        await services.runtime.moderation.leaveWaitingTables(session.accountId);
        await services.sessions.revoke(session);
        return true;
      },
    }),
    signOutEverywhere: t.boolean({
      description:
        "As `signOut`, for all of the caller's tokens. Those of its bots stay. Always true.",
      async resolve(_, __, { services, callerId }) {
        await services.runtime.moderation.leaveWaitingTables(callerId);
        await services.sessions.revokeAll(callerId);
        return true;
      },
    }),
    changePassword: t.field({
      type: Session,
      description:
        'Sets a new password, gives a new token, and ends every session but the one in use.',
      extensions: hashing(2),
      args: inputArg(t, ChangePasswordInput, 'Both passwords.'),
      resolve: async (_, { input }, context) =>
        context.services.accounts.credentials.change(
          await context.caller(),
          context.session,
          input,
          context.address,
        ),
    }),
    resetPassword: t.field({
      type: Session,
      description:
        'Replaces a forgotten password, and needs no token. The session that it gives replaces all others.',
      extensions: hashing(1),
      args: inputArg(t, ResetPasswordInput, 'The code and the password.'),
      resolve: (_, { input }, { services, address }) =>
        services.accounts.credentials.reset(input, address),
    }),
    deleteAccount: t.boolean({
      description:
        'Deletes the caller with its bots, or one of the bots, for good. It leaves its games, and shows in them as `[deleted]`. Always true.',
      extensions: hashing(1),
      args: inputArg(t, DeleteAccountInput, 'Which account.'),
      async resolve(_, { input }, context) {
        const { services, address, session } = context;
        const caller = await context.caller();
        const account = await accountToDelete(services.accounts, caller, input, address);
        await services.renames.delete(account, session);
        return true;
      },
    }),
  }));
});
