import type { SignedIn } from '../accounts/accounts.ts';
import { orThrow } from '../engine/refusal.ts';
import { accountTypes } from './account.ts';
import { perSchema } from './builder.ts';
import { inputArg } from './inputs.ts';

const NAME = '1 to 32 characters of any script, without control characters.';

export const sessionTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);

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
      username: t.string({ required: true, description: `${NAME} Not a registered name.` }),
    }),
  });

  const CredentialsInput = builder.inputType('CredentialsInput', {
    description: 'A name and its password.',
    fields: (t) => ({
      username: t.string({ required: true, description: `${NAME} Letter case does not matter.` }),
      password: t.string({ required: true, description: '8 to 256 characters.' }),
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
        "Makes an account with a password. Called with a guest's token, it turns that guest into the new account and keeps its games.",
      extensions: { cost: { points: 10_000 } },
      args: inputArg(t, CredentialsInput, 'The new pair.'),
      resolve: (_, { input }, { services, identity, address }) =>
        services.accounts.register(input, orThrow(identity), address),
    }),
    signIn: t.field({
      type: Session,
      description: 'Gives a registered account another token.',
      extensions: { cost: { points: 10_000 } },
      args: inputArg(t, CredentialsInput, 'Who calls.'),
      resolve: (_, { input }, { services, address }) => services.accounts.signIn(input, address),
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
      description: 'Revokes the token in use and closes the sockets opened with it. Always true.',
      resolve: (_, __, { services, session }) => services.sessions.revoke(session).then(() => true),
    }),
  }));
});
