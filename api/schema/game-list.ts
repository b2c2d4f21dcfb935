import type { GraphQLResolveInfo } from 'graphql';
import type { Listing } from '../../db/store.ts';
import type { GameView } from '../engine/table/view.ts';
import type { PublicList } from '../runtime/lists/game-lists.ts';
import { accountTypes } from './account.ts';
import { describedEnum, perSchema } from './builder.ts';
import { checkedCursor, connectionTypes, type Page, pageFrom } from './connection.ts';
import type { Context } from './context.ts';
import { PAGE_OF_GAMES_COST } from './cost.ts';
import { endingCursor, endingIn, type GameOrder, gameOrderTypes } from './game-order.ts';
import { gameTypes } from './game.ts';
import { modeTypes } from './modes.ts';
import { needsBoards } from './needs-boards.ts';
import { describePage, PAGE, pageSize } from './pages.ts';

interface PageArgs {
  readonly first?: number | null;
  readonly after?: string | null;
  readonly onlyFinished?: boolean | null;
  readonly onlyJoinable?: boolean | null;
  readonly order?: GameOrder | null;
}

export async function pageOfGames(
  filter: Pick<Listing, 'mode' | 'status' | 'of' | 'tournamentId'>,
  { first, after, onlyFinished, onlyJoinable, order }: PageArgs,
  { services, viewerId, askedAt }: Context,
  info: GraphQLResolveInfo,
): Promise<Page<GameView>> {
  const { lists } = services.runtime;
  const isByEnding = order === 'ENDED';
  const start = isByEnding
    ? { byEnding: { before: endingIn(after) } }
    : { olderThan: checkedCursor(after) };
  const size = pageSize(first, PAGE, services.limits);
  const withoutBoards = !needsBoards(info);
  const listing = { ...filter, ...start, onlyFinished, withoutBoards, limit: size + 1 };
  const isPublic = filter.of === undefined && filter.tournamentId === undefined;
  const since = isPublic ? askedAt : undefined;
  const games = await lists[onlyJoinable ? 'joinable' : 'games'](listing, viewerId, since);
  return pageFrom(games, size, after, isByEnding ? endingCursor : undefined);
}

export const gameListTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);
  const { Game, GameStatus } = gameTypes(builder);
  const { GameMode } = modeTypes(builder);
  const { GameOrder } = gameOrderTypes(builder);

  const GameConnection = connectionTypes(builder).connectionOf<GameView>(Game, 'game');

  const listArgs = builder.args((arg) => ({
    status: arg.field({ type: GameStatus, description: 'Only games with this status.' }),
    onlyFinished: arg.boolean({
      description: 'Only games that are `ENDED`, or `ABORTED` because time ran out.',
    }),
    order: arg.field({ type: GameOrder, description: '`OPENED` unless set.' }),
    first: arg.int({ description: describePage(PAGE) }),
    after: arg.string({ description: "The page before's `endCursor`." }),
  }));

  builder.queryField('games', (t) =>
    t.field({
      type: GameConnection,
      description: 'Public games, newest first. `status: INITIALIZED` is the lobby.',
      extensions: { cost: PAGE_OF_GAMES_COST },
      args: {
        mode: t.arg({ type: GameMode, description: 'Only games of this mode.' }),
        ...listArgs,
        onlyJoinable: t.arg.boolean({
          description:
            'Only tables that have a seat for the viewer, and whose players are online. `status` is then `INITIALIZED` unless given.',
        }),
      },
      resolve: (_, args, context, info) =>
        pageOfGames({ mode: args.mode, status: args.status }, args, context, info),
    }),
  );

  builder.objectField(AccountRef, 'games', (t) =>
    t.field({
      type: GameConnection,
      description:
        'The games that it plays or hosts, newest first. Private ones show only to those with a part in them.',
      extensions: { cost: PAGE_OF_GAMES_COST },
      args: listArgs,
      resolve({ id: accountId }, args, context, info) {
        const of = { accountId, viewerId: context.viewerId };
        return pageOfGames({ status: args.status, of }, args, context, info);
      },
    }),
  );

  const GameList = describedEnum<PublicList>(builder, 'GameList', 'A list of public games.', {
    JOINABLE:
      'Tables that have a seat for anyone and whose players are online, newest first. Running rounds of Territory follow.',
    RUNNING:
      'Games that are being played, newest first. Those against house bots alone come after all others.',
  });

  builder.subscriptionField('gamesUpdated', (t) =>
    t.field({
      type: [Game],
      description:
        'A list as a spectator sees it, at most a second old: at once, then whenever its games or their players change, at most once a second. A move alone sends nothing.',
      extensions: { cost: PAGE_OF_GAMES_COST },
      args: {
        list: t.arg({ type: GameList, required: true, description: 'Which one.' }),
        mode: t.arg({ type: GameMode, description: 'Only games of this mode.' }),
        first: t.arg.int({ description: describePage(PAGE) }),
      },
      subscribe: (_, { list, mode, first }, { runtime, services }, info) =>
        services.liveLists.watch(
          runtime.lists.source(list, { mode: mode ?? null, withoutBoards: !needsBoards(info) }),
          pageSize(first, PAGE, services.limits),
        ),
      resolve: (games) => games,
    }),
  );

  builder.subscriptionField('lobbyUpdated', (t) =>
    t.field({
      type: Game,
      description:
        'A public table that opened, changed its players, started or closed. A running round of Territory counts as a table. Subscribe first, then query `games` for the tables that are already there.',
      args: { mode: t.arg({ type: GameMode, description: 'Only tables of this mode.' }) },
      subscribe: (_, { mode }, { runtime, viewerId }) =>
        runtime.queries.watchLobby(mode ?? null, viewerId),
      resolve: (game) => game,
    }),
  );

  return { GameConnection, listArgs };
});
