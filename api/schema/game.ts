import type { Status } from '../engine/table/game.ts';
import type { GameView, Update } from '../engine/table/view.ts';
import { accountTypes } from './account.ts';
import { describedEnum, perSchema } from './builder.ts';
import { GAME_COST } from './cost.ts';
import { eventTypes } from './event.ts';
import { modeTypes } from './modes.ts';
import { describePage, EVENT_PAGE, pageSize } from './pages.ts';
import { playerTypes } from './player.ts';

export const gameTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);
  const { GameEvent } = eventTypes(builder);
  const { GameMode, GameState } = modeTypes(builder);
  const { PlayerRef, ResultRef } = playerTypes(builder);

  const GameStatus = describedEnum<Status>(builder, 'GameStatus', 'How far a game has come.', {
    NOT_ACTIVE: 'Nobody is seated yet.',
    INITIALIZED: 'Waiting for more players.',
    STARTED: 'Being played.',
    ENDED: 'Played out, or resigned.',
    ABORTED: 'Cut short by a clock, or abandoned.',
  });

  const Fairness = builder.objectRef<GameView['fairness']>('Fairness').implement({
    description: 'Lets anyone check afterwards that all chance was fixed before the game began.',
    fields: (t) => ({
      commitment: t.exposeString('commitment', {
        description: "SHA-256 of the seed's 32 bytes, in hex.",
      }),
      seed: t.exposeString('seed', {
        nullable: true,
        description: 'In hex; null until the game is over.',
      }),
    }),
  });

  const Game = builder.objectRef<GameView>('Game');

  Game.implement({
    description: 'A game as the viewer may see it.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'What other calls take as `gameId`.' }),
      mode: t.expose('mode', { type: GameMode, description: 'Which game this is.' }),
      status: t.expose('status', { type: GameStatus, description: 'How far it has come.' }),
      version: t.exposeInt('version', { description: 'The number of events so far.' }),
      code: t.exposeString('code', {
        nullable: true,
        description: 'Six characters that let others join; null unless seated or the host.',
      }),
      isPrivate: t.exposeBoolean('isPrivate', {
        description: 'Unlisted, joined only by its code, and hidden from those with no part in it.',
      }),
      isSandbox: t.exposeBoolean('isSandbox', {
        description:
          'Arsenal for trying things out: all is unlocked, both fleets show, and a win counts for nothing.',
      }),
      isRated: t.exposeBoolean('isRated', {
        description:
          'Whether it counts toward ratings: it has the default rules, and its players are house bots, or registered or bot accounts with different owners. It can change as players join, and is false once one leaves or loses on time before their first move. A game that is aborted with no winner counts only if its players walked away from house bots.',
      }),
      turnSeconds: t.exposeInt('turnSeconds', {
        nullable: true,
        description: 'The time for a turn. Null in Territory, which has no turns.',
      }),
      host: t.field({
        type: AccountRef,
        description:
          'Who opened the table or took it over, and may add house bots and start the game.',
        resolve: ({ hostId }, _, { services }) => services.accounts.byId(hostId),
      }),
      seats: t.exposeInt('seats', {
        description: 'How many players fill the table. In Territory, 32 and its house bots.',
      }),
      openSeats: t.exposeIntList('openSeats', {
        description:
          'The seats that the viewer could take now; in Territory, the lowest 32 of them.',
      }),
      players: t.expose('players', {
        type: [PlayerRef],
        description: 'By seat.',
        extensions: { cost: { times: 32 } },
      }),
      me: t.expose('me', {
        type: PlayerRef,
        nullable: true,
        description: "The viewer's seat; null for a spectator.",
      }),
      playerTurn: t.expose('playerTurn', {
        type: PlayerRef,
        nullable: true,
        description:
          'Who is to move; null while ships are placed, in Territory, and when the game is not running.',
      }),
      turn: t.exposeInt('turn', {
        nullable: true,
        description:
          'Names the turn, for `expectedTurn`: the version at which its clock was started. What is done out of turn, such as raising a flag, does not change it. Null unless the game is running.',
      }),
      deadline: t.expose('deadline', {
        type: 'DateTime',
        nullable: true,
        description:
          'When the running clock ends: the wait for players, the placing, the turn or the round.',
      }),
      result: t.expose('result', {
        type: ResultRef,
        nullable: true,
        description: 'Null until the game is over.',
      }),
      lastChange: t.expose('lastChange', {
        type: 'DateTime',
        description: 'The time of the latest event, or of the opening.',
      }),
      state: t.field({
        type: GameState,
        description:
          'The position now or, for a replay, as the viewer saw it at a version. Territory keeps no past positions.',
        extensions: { cost: { points: 1000, onlyWith: 'atVersion' } },
        args: { atVersion: t.arg.int({ description: 'From 0 to `version`.' }) },
        resolve: (game, { atVersion }, context) =>
          atVersion == null
            ? context.runtime.queries.state(game)
            : context.runtime.queries.stateAt(game, atVersion, context.throttleHistory),
      }),
      events: t.field({
        type: [GameEvent],
        description: 'The history, oldest first.',
        extensions: { cost: { ...GAME_COST, paging: EVENT_PAGE, pointsAnItem: 3 } },
        args: {
          afterVersion: t.arg.int({ description: 'Leaves out the events up to this version.' }),
          first: t.arg.int({ description: describePage(EVENT_PAGE) }),
        },
        resolve: (game, { afterVersion, first }, { services }) =>
          services.runtime.queries.events(
            game,
            afterVersion ?? 0,
            pageSize(first, EVENT_PAGE, services.limits),
          ),
      }),
      fairness: t.expose('fairness', { type: Fairness, description: 'The seed, and its hash.' }),
      rematchOf: t.exposeID('rematchOf', {
        nullable: true,
        description:
          'If this is a rematch, the id of the game whose players its seats are kept for.',
      }),
      rematch: t.field({
        type: Game,
        nullable: true,
        description: 'The follow-up to this game, once a player has asked for one.',
        extensions: { cost: GAME_COST },
        resolve: (game, _, { runtime, viewerId }) => runtime.queries.rematchOf(game, viewerId),
      }),
    }),
  });

  /** `GameUpdate`, or a payload that holds the same and more. */
  function updateType(name: string, description: string) {
    return builder.objectRef<Update>(name).implement({
      description,
      fields: (t) => ({
        game: t.expose('game', { type: Game, description: 'The game as it stands.' }),
        events: t.expose('events', { type: [GameEvent], description: 'What happened, in order.' }),
      }),
    });
  }

  const GameUpdate = updateType('GameUpdate', 'A game, and the events that led up to it.');

  builder.queryFields((t) => ({
    game: t.field({
      type: Game,
      nullable: true,
      description:
        'Null if there is no such game, or it is private and the viewer has no part in it.',
      extensions: { cost: GAME_COST },
      args: { id: t.arg.id({ required: true, description: "The game's id." }) },
      resolve: (_, { id }, { runtime, viewerId }) => runtime.queries.game(id, viewerId),
    }),
    gameByCode: t.field({
      type: Game,
      nullable: true,
      description:
        'The table that a join code leads to, to look at before sitting down. Null if there is none, or it is private, can no longer be joined and the viewer has no part in it.',
      extensions: { cost: GAME_COST },
      args: { code: t.arg.string({ required: true, description: 'As for `joinGame`.' }) },
      async resolve(_, { code }, context) {
        await context.tryCode(code);
        return context.runtime.queries.gameByCode(code, context.viewerId);
      },
    }),
    now: t.field({
      type: 'DateTime',
      description:
        "The server's time, to count down to a `deadline` on a device whose clock is off.",
      resolve: (_, __, { runtime }) => runtime.time.now(),
    }),
  }));

  builder.subscriptionField('gameUpdated', (t) =>
    t.field({
      type: GameUpdate,
      description:
        'The game as it stands, at once, then an update after each change; completes when the game is over. No event is skipped or repeated, though one update may hold the events of several actions.',
      extensions: { cost: { points: 1000, onlyWith: 'afterVersion' } },
      args: {
        gameId: t.arg.id({ required: true, description: 'The game to follow.' }),
        afterVersion: t.arg.int({
          description: 'The first update holds the events after this version; none if left out.',
        }),
      },
      subscribe: (_, { gameId, afterVersion }, { runtime, viewerId, throttleHistory }) =>
        runtime.queries.watch(gameId, viewerId, afterVersion ?? null, throttleHistory),
      resolve: (update) => update,
    }),
  );

  return { GameStatus, Game, updateType, GameUpdate };
});
