import { botLevelTypes } from './bot-level.ts';
import { perSchema } from './builder.ts';
import { gameTypes } from './game.ts';
import { gameCallFields, inputArg, inputTypes, requestIdField } from './inputs.ts';
import { modeTypes } from './modes.ts';

const SEAT = 'From 1; the lowest free seat if left out.';

export const tableTypes = perSchema((builder) => {
  const { Level } = botLevelTypes(builder);
  const { GameInput } = inputTypes(builder);
  const { GameUpdate } = gameTypes(builder);
  const { GameMode, settingsFields } = modeTypes(builder);

  const CreateGameInput = builder.inputType('CreateGameInput', {
    description: 'The terms of a new table.',
    fields: (t) => ({
      mode: t.field({ type: GameMode, required: true, description: 'The game to play.' }),
      isPrivate: t.boolean({
        description: 'Unlisted, and joined only by its code or by invitation.',
      }),
      seat: t.int({ description: `The host's seat. ${SEAT}` }),
      watchOnly: t.boolean({ description: 'Host without taking a seat.' }),
      houseBots: t.field({ type: [Level], description: 'House bots to seat at once.' }),
      invite: t.stringList({
        description:
          'Names of registered or bot accounts, in any letter case. A seat is kept for each, which it takes with `joinGame`.',
      }),
      turnSeconds: t.int({
        description:
          'The time for a turn, from 1 to 86,400. Unless set, 90 in Battleship and Zeeslag, 30 in Arsenal and Ludo, and in a plug-in game what its author chose. Territory has no turns, and refuses it.',
      }),
      ...settingsFields(t),
      seats: t.int({
        description: "How many players fill a plug-in game's table; its `maxPlayers` unless set.",
      }),
      ...requestIdField(t),
    }),
  });

  const JoinGameInput = builder.inputType('JoinGameInput', {
    description: 'Give `gameId` or `code`.',
    fields: (t) => ({
      gameId: t.id({ description: 'A public game, or one that the caller is invited to.' }),
      code: t.string({ description: 'In any letter case; spaces and hyphens are ignored.' }),
      seat: t.int({ description: SEAT }),
      ...requestIdField(t),
    }),
  });

  const QuickPlayInput = builder.inputType('QuickPlayInput', {
    description: 'What to look for.',
    fields: (t) => ({
      mode: t.field({ type: GameMode, required: true, description: 'The game to play.' }),
      usualRulesOnly: t.boolean({
        description: 'Passes over tables with other than the default rules and clock.',
      }),
      ...requestIdField(t),
    }),
  });

  const AddHouseBotInput = builder.inputType('AddHouseBotInput', {
    description: 'A house bot, and where it sits.',
    fields: (t) => ({
      ...gameCallFields(t),
      level: t.field({ type: Level, required: true, description: 'How well it plays.' }),
      seat: t.int({ description: SEAT }),
    }),
  });

  builder.mutationFields((t) => ({
    createGame: t.field({
      type: GameUpdate,
      description:
        'Opens a table. It starts when it is full, and closes if it waits ten minutes; with invitations, it waits at least as long as a turn. A round of Territory starts at once.',
      args: inputArg(t, CreateGameInput, 'Its terms.'),
      resolve: async (_, { input }, context) =>
        context.runtime.lobby.create(await context.caller(), input),
    }),
    joinGame: t.field({
      type: GameUpdate,
      description:
        'Takes a seat. Joining a game that one already sits in returns it unchanged. A round of Territory can be joined while it runs, and again after leaving.',
      args: inputArg(t, JoinGameInput, 'Where.'),
      async resolve(_, { input }, context) {
        const caller = await context.caller();
        if (input.code != null) await context.tryCode(input.code);
        return context.runtime.lobby.join(caller, input);
      },
    }),
    quickPlay: t.field({
      type: GameUpdate,
      description:
        'Takes a seat at the longest-waiting public table of this mode whose players are online, and that is no sandbox and has no invitations. If none has room, it returns the table where the caller already waits, or opens one. In Territory it joins the oldest running round that has room and time left, unless the caller is in one.',
      extensions: { cost: { points: 1000 } },
      args: inputArg(t, QuickPlayInput, 'The mode.'),
      resolve: async (_, { input }, context) =>
        context.runtime.lobby.quickPlay(await context.caller(), input),
    }),
    addHouseBot: t.field({
      type: GameUpdate,
      description: 'Lets the host fill a seat with a house bot.',
      args: inputArg(t, AddHouseBotInput, 'The bot.'),
      resolve: (_, { input }, { runtime, callerId }) => runtime.play.addHouseBot(callerId, input),
    }),
    startGame: t.field({
      type: GameUpdate,
      description:
        'Lets the host start with seats still empty, if the mode has enough players. A full table starts by itself.',
      args: inputArg(t, GameInput, 'The game.'),
      resolve: (_, { input }, { runtime, callerId }) => runtime.play.start(callerId, input),
    }),
    leaveGame: t.field({
      type: GameUpdate,
      description:
        'Frees the seat before the start; resigns after it, or in Territory gives up the land. A host who leaves a waiting table hands it to another player, or else closes it. A host who only watches a round closes it, unless someone plays in it.',
      args: inputArg(t, GameInput, 'The game.'),
      resolve: (_, { input }, { runtime, callerId }) => runtime.play.leave(callerId, input),
    }),
    rematch: t.field({
      type: GameUpdate,
      description:
        'Opens, or joins, the one follow-up to a finished game, with the same settings and seats kept for its players. They get it as an invitation. One that was declined, withdrawn or has lapsed can be offered again.',
      args: inputArg(t, GameInput, 'The game.'),
      resolve: async (_, { input }, context) =>
        context.runtime.lobby.rematch(await context.caller(), input),
    }),
  }));
});
