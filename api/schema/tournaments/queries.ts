import type { TournamentRow } from '../../../db/tournament-store.ts';
import { perSchema } from '../builder.ts';
import { GAME_COST } from '../cost.ts';
import { checkedCursor, connectionTypes, pageFrom } from '../connection.ts';
import { describePage, PAGE, pageSize } from '../pages.ts';
import { tournamentTypes } from './tournament.ts';

export const tournamentQueries = perSchema((builder) => {
  const { TournamentRef, StatusEnum } = tournamentTypes(builder);
  const Connection = connectionTypes(builder).connectionOf<TournamentRow>(
    TournamentRef,
    'tournament',
  );

  builder.queryFields((t) => ({
    tournament: t.field({
      type: TournamentRef,
      nullable: true,
      description:
        'Null if there is no such tournament, or it is private and the viewer has no part in it.',
      extensions: { cost: GAME_COST },
      args: { id: t.arg.id({ required: true, description: "The tournament's id." }) },
      resolve: (_, { id }, { services, viewerId }) =>
        services.tournaments.queries.get(id, viewerId),
    }),
    tournamentByCode: t.field({
      type: TournamentRef,
      nullable: true,
      description:
        'The tournament that a code leads to, to look at before entering; null if there is none.',
      extensions: { cost: GAME_COST },
      args: { code: t.arg.string({ required: true, description: 'As for `joinTournament`.' }) },
      resolve: (_, { code }, context) => context.tryTournamentCode(code),
    }),
    tournaments: t.field({
      type: Connection,
      description:
        'Newest first: the public ones, and the private ones that the viewer has a part in.',
      extensions: { cost: { points: 500, paging: PAGE, pointsAnItem: 20 } },
      args: {
        status: t.arg({ type: StatusEnum, description: 'Only those with this status.' }),
        onlyMine: t.arg.boolean({
          description: 'Only those that the viewer hosts, or has entered, or has a bot in.',
        }),
        first: t.arg.int({ description: describePage(PAGE) }),
        after: t.arg.string({ description: "The page before's `endCursor`." }),
      },
      async resolve(_, { status, onlyMine, first, after }, { services, viewerId }) {
        const size = pageSize(first, PAGE, services.limits);
        const listing = {
          status,
          viewerId,
          onlyOwn: onlyMine,
          olderThan: checkedCursor(after),
          limit: size + 1,
        };
        return pageFrom(await services.tournaments.queries.list(listing), size, after);
      },
    }),
  }));

  builder.subscriptionField('tournamentUpdated', (t) =>
    t.field({
      type: TournamentRef,
      description:
        'The tournament as it stands, at once, and then after changes: a few times a second at most, and less often in a large field. It completes when the tournament is over.',
      extensions: { cost: GAME_COST },
      args: { id: t.arg.id({ required: true, description: 'The tournament to follow.' }) },
      subscribe: (_, { id }, { services, viewerId }) =>
        services.tournaments.queries.watch(id, viewerId),
      resolve: (row) => row,
    }),
  );
});
