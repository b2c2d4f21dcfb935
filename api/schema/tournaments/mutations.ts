import { botLevelTypes } from '../bot-level.ts';
import { perSchema } from '../builder.ts';
import { inputArg } from '../inputs.ts';
import { modeTypes } from '../modes.ts';
import { tournamentTypes } from './tournament.ts';

const COST = { cost: { points: 1000 } };

export const tournamentMutations = perSchema((builder) => {
  const { Level } = botLevelTypes(builder);
  const { GameMode, settingsFields } = modeTypes(builder);
  const { TournamentRef, FormatEnum } = tournamentTypes(builder);

  const CreateTournamentInput = builder.inputType('CreateTournamentInput', {
    description:
      "The terms of a new tournament. Its games have two seats and no other players, whatever the mode's settings say.",
    fields: (t) => ({
      name: t.string({ required: true, description: '1 to 80 characters.' }),
      mode: t.field({ type: GameMode, required: true, description: 'The game to play.' }),
      format: t.field({ type: FormatEnum, required: true, description: 'Who meets whom.' }),
      gamesPerPairing: t.int({
        description: 'From 1 to 100, with the seats swapped; 2 unless set.',
      }),
      rounds: t.int({
        description:
          'For a Swiss, from 1 to 50. Unless set, it follows from the size of the field.',
      }),
      turnSeconds: t.int({
        description:
          'The time for a turn, as for `createGame`. A bot has as long to place its ships.',
      }),
      houseBots: t.field({
        type: [Level],
        description: 'House bots that enter, to measure the others by.',
      }),
      isPrivate: t.boolean({ description: 'Unlisted, and entered only by its code.' }),
      startsAt: t.field({ type: 'DateTime', description: 'Without it, the host starts it.' }),
      endsAt: t.field({
        type: 'DateTime',
        description: 'For a ladder. Without it, the host ends it.',
      }),
      ...settingsFields(t),
      requestId: t.string({
        description:
          'Makes a retry safe: the same id from the same account returns the same tournament. 1 to 128 characters.',
      }),
    }),
  });

  const JoinTournamentInput = builder.inputType('JoinTournamentInput', {
    description: 'Give `tournamentId` or `code`.',
    fields: (t) => ({
      tournamentId: t.id({
        description: 'A public tournament, or one that the caller has a part in.',
      }),
      code: t.string({ description: 'In any letter case; spaces and hyphens are ignored.' }),
      bot: t.string({ description: "Enters this bot of the caller's, and not the caller." }),
    }),
  });

  const TournamentInput = builder.inputType('TournamentInput', {
    description: 'Names the tournament.',
    fields: (t) => ({ tournamentId: t.id({ required: true, description: 'Its id.' }) }),
  });

  const WithdrawInput = builder.inputType('WithdrawInput', {
    description: 'Who leaves: the caller, unless someone is named.',
    fields: (t) => ({
      tournamentId: t.id({ required: true, description: 'The tournament.' }),
      username: t.string({ description: 'The host may name any entrant, and an owner their bot.' }),
      accountId: t.id({ description: 'In place of `username`, for guests who share a name.' }),
    }),
  });

  builder.mutationFields((t) => ({
    createTournament: t.field({
      type: TournamentRef,
      description: 'Lets a registered account open a tournament. The host plays only by entering.',
      extensions: COST,
      args: inputArg(t, CreateTournamentInput, 'Its terms.'),
      resolve: async (_, { input }, context) =>
        context.services.tournaments.commands.create(await context.caller(), input),
    }),
    joinTournament: t.field({
      type: TournamentRef,
      description:
        'Enters before the start, or later in a Swiss or a ladder. Entering again changes nothing. The games then come through `myTurns`.',
      extensions: COST,
      args: inputArg(t, JoinTournamentInput, 'Where, and who.'),
      async resolve(_, { input }, context) {
        const caller = await context.caller();
        if (input.code != null) await context.tryTournamentCode(input.code);
        return context.services.tournaments.commands.join(caller, input);
      },
    }),
    withdrawFromTournament: t.field({
      type: TournamentRef,
      description:
        'Takes an entrant out. After the start it resigns their game and forfeits their pairings. Someone whom the host takes out cannot enter again.',
      extensions: COST,
      args: inputArg(t, WithdrawInput, 'Who.'),
      resolve: async (_, { input }, context) =>
        context.services.tournaments.commands.withdraw(await context.caller(), input),
    }),
    startTournament: t.field({
      type: TournamentRef,
      description: 'Lets the host start it now. Any but a ladder needs two entrants.',
      extensions: COST,
      args: inputArg(t, TournamentInput, 'The tournament.'),
      resolve: async (_, { input }, context) =>
        context.services.tournaments.commands.start(await context.caller(), input.tournamentId),
    }),
    endTournament: t.field({
      type: TournamentRef,
      description:
        'Lets the host finish a running ladder, or cancel any other. Games under way are aborted, and do not count.',
      extensions: COST,
      args: inputArg(t, TournamentInput, 'The tournament.'),
      resolve: async (_, { input }, context) =>
        context.services.tournaments.commands.end(await context.caller(), input.tournamentId),
    }),
  }));
});
