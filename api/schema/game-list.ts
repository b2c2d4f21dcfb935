import type { Listing } from '../../db/store.ts';
import type { GameView } from '../engine/table/view.ts';
import { accountTypes } from './account.ts';
import { perSchema } from './builder.ts';
import { checkedCursor, connectionTypes, type Page, pageFrom } from './connection.ts';
import type { Context } from './context.ts';
import { PAGE_OF_GAMES_COST } from './cost.ts';
import { endingCursor, endingIn, type GameOrder, gameOrderTypes } from './game-order.ts';
import { gameTypes } from './game.ts';
import { modeTypes } from './modes.ts';
import { describePage, PAGE, pageSize } from './pages.ts';

interface PageArgs {
  readonly first?: number | null;
  readonly after?: string | null;
  readonly onlyFinished?: boolean | null;
  readonly onlyJoinable?: boolean | null;
  readonly order?: GameOrder | null;
}

export async function pageOfGames(
  { services, viewerId }: Context,
  filter: Omit<Listing, 'limit' | 'olderThan' | 'onlyFinished' | 'byEnding'>,
  { first, after, onlyFinished, onlyJoinable, order }: PageArgs,
): Promise<Page<GameView>> {
  const { queries } = services.runtime;
  const isByEnding = order === 'ENDED';
  const start = isByEnding
    ? { byEnding: { before: endingIn(after) } }
    : { olderThan: checkedCursor(after) };
  const size = pageSize(first, PAGE, services.limits);
  const listing = { ...filter, ...start, onlyFinished, limit: size + 1 };
  const games = await queries[onlyJoinable ? 'joinableGames' : 'games'](listing, viewerId);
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
      resolve: (_, args, context) =>
        pageOfGames(context, { mode: args.mode, status: args.status }, args),
    }),
  );

  builder.objectField(AccountRef, 'games', (t) =>
    t.field({
      type: GameConnection,
      description:
        'The games that it plays or hosts, newest first. Private ones show only to those with a part in them.',
      extensions: { cost: PAGE_OF_GAMES_COST },
      args: listArgs,
      resolve: ({ id: accountId }, args, context) =>
        pageOfGames(
          context,
          { status: args.status, of: { accountId, viewerId: context.viewerId } },
          args,
        ),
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
