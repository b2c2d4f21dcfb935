import type { Listing } from '../../db/store.ts';
import { quoted, Refusal } from '../engine/refusal.ts';
import type { GameView } from '../engine/table/view.ts';
import { isGameId } from '../runtime/lobby/codes.ts';
import { accountTypes } from './account.ts';
import { perSchema } from './builder.ts';
import type { Context } from './context.ts';
import { PAGE_OF_GAMES_COST } from './cost.ts';
import { gameTypes } from './game.ts';
import { modeTypes } from './modes.ts';
import { describePage, PAGE, pageSize } from './pages.ts';

interface Page {
  readonly games: readonly GameView[];
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
}

async function page(
  { services, viewerId }: Context,
  filter: Omit<Listing, 'limit' | 'olderThan' | 'onlyFinished'>,
  {
    first,
    after,
    onlyFinished,
  }: { first?: number | null; after?: string | null; onlyFinished?: boolean | null },
): Promise<Page> {
  if (after != null && !isGameId(after)) {
    throw new Refusal('BAD_INPUT', `${quoted(after)} is no cursor; pass a page's endCursor.`);
  }
  const size = pageSize(first, PAGE, services.limits);
  const listing = { ...filter, onlyFinished, olderThan: after, limit: size + 1 };
  const games = await services.runtime.queries.games(listing, viewerId);
  return {
    games: games.slice(0, size),
    hasNextPage: games.length > size,
    hasPreviousPage: !!after,
  };
}

export const gameListTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);
  const { Game, GameStatus } = gameTypes(builder);
  const { GameMode } = modeTypes(builder);

  const PageInfo = builder.objectRef<Page>('PageInfo').implement({
    description: 'Where a page lies in its list.',
    fields: (t) => ({
      hasNextPage: t.exposeBoolean('hasNextPage', { description: 'More follow `endCursor`.' }),
      hasPreviousPage: t.exposeBoolean('hasPreviousPage', { description: '`after` was given.' }),
      startCursor: t.string({
        nullable: true,
        description: "The first edge's cursor; null on an empty page.",
        resolve: ({ games }) => games.at(0)?.id,
      }),
      endCursor: t.string({
        nullable: true,
        description: "The last edge's cursor; null on an empty page.",
        resolve: ({ games }) => games.at(-1)?.id,
      }),
    }),
  });

  const GameEdge = builder.objectRef<GameView>('GameEdge').implement({
    description: 'A game in a list.',
    fields: (t) => ({
      cursor: t.exposeString('id', {
        description: 'As `after`, it gives the games past this one.',
      }),
      node: t.field({ type: Game, description: 'The game.', resolve: (game) => game }),
    }),
  });

  const GameConnection = builder.objectRef<Page>('GameConnection').implement({
    description: 'A page of games.',
    fields: (t) => ({
      edges: t.expose('games', {
        type: [GameEdge],
        description: 'Newest first.',
        extensions: { cost: { times: 1 } },
      }),
      pageInfo: t.field({ type: PageInfo, description: 'How to go on.', resolve: (page) => page }),
    }),
  });

  const listArgs = builder.args((arg) => ({
    status: arg.field({ type: GameStatus, description: 'Only games with this status.' }),
    onlyFinished: arg.boolean({
      description: 'Only games that are `ENDED`, or `ABORTED` because time ran out.',
    }),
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
      },
      resolve: (_, args, context) => page(context, { mode: args.mode, status: args.status }, args),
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
        page(context, { status: args.status, of: { accountId, viewerId: context.viewerId } }, args),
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
});
