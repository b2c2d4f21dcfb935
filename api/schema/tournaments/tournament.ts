import type { TournamentRow, TournamentStatus } from '../../../db/tournament-store.ts';
import { bracket } from '../../tournaments/rules/knockout.ts';
import { plannedRounds } from '../../tournaments/rules/progress.ts';
import type { Format } from '../../tournaments/rules/tournament.ts';
import type { PairingState, TournamentState } from '../../tournaments/state.ts';
import { accountTypes } from '../account.ts';
import { describedEnum, perSchema } from '../builder.ts';
import type { Context } from '../context.ts';
import { LOOK_UP_COST, PAGE_OF_GAMES_COST } from '../cost.ts';
import { gameListTypes, pageOfGames } from '../game-list.ts';
import { gameTypes } from '../game.ts';
import { modeTypes } from '../modes.ts';
import { describePage, PAGE, pageSize } from '../pages.ts';
import { pairingTypes, pairingView } from './pairing.ts';
import { crossTableOf, entrantsOf, standingTypes } from './standings.ts';

/** Reading a tournament that is not in memory, or working out its standings. */
const DETAILS_POINTS = 500;

/** A resolver that needs the entrants or the pairings. */
const fromDetails =
  <Args, Value>(read: (state: TournamentState, args: Args, context: Context) => Value) =>
  (row: TournamentRow, args: Args, context: Context) =>
    context.services.tournaments.queries.withDetails(row, (state) => read(state, args, context));

function bracketOf(state: TournamentState) {
  if (state.format !== 'KNOCKOUT' || state.pairings.length === 0) return [];
  return bracket(state)
    .flat()
    .map((slot) => ({
      ...slot,
      pairing: slot.pairing && pairingView(state, slot.pairing as PairingState),
    }));
}

export const tournamentTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);
  const { GameConnection, listArgs } = gameListTypes(builder);
  const { Game } = gameTypes(builder);
  const { GameMode } = modeTypes(builder);
  const { PairingRef, BracketSlotRef } = pairingTypes(builder);
  const { EntrantRef } = standingTypes(builder);

  const FormatEnum = describedEnum<Format>(builder, 'TournamentFormat', 'Who meets whom.', {
    ROUND_ROBIN: 'Everyone meets everyone.',
    SWISS: 'In each round, like scores meet. Late entrants are let in.',
    KNOCKOUT: 'The loser of a pairing is out. It is seeded by rating.',
    LADDER:
      'Until it ends, entrants who are online and free are paired by strength. People come and go.',
  });

  const StatusEnum = describedEnum<TournamentStatus>(
    builder,
    'TournamentStatus',
    'How far a tournament has come.',
    {
      OPEN: 'It takes entrants, and has not started.',
      RUNNING: 'It is being played.',
      FINISHED: 'Its standings are final.',
      CANCELLED: 'Its host called it off, or it had too few entrants at `startsAt`.',
    },
  );

  const TournamentRef = builder.objectRef<TournamentRow>('Tournament').implement({
    description: 'A contest at one game, at tables of two, for people and bots alike.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'What other calls take as `tournamentId`.' }),
      name: t.exposeString('name', { description: 'As its host wrote it.' }),
      mode: t.expose('mode', { type: GameMode, description: 'Which game is played.' }),
      format: t.expose('format', { type: FormatEnum, description: 'Who meets whom.' }),
      status: t.expose('status', { type: StatusEnum, description: 'How far it has come.' }),
      version: t.exposeInt('version', { description: 'It rises with every change.' }),
      host: t.field({
        type: AccountRef,
        description: 'Who opened it, and may start it, end it and remove entrants.',
        resolve: ({ hostId }, _, { services }) => services.accounts.byId(hostId),
      }),
      isPrivate: t.exposeBoolean('isPrivate', {
        description:
          'Entered only by its code. It and its games exist only for the host, the entrants and their owners.',
      }),
      code: t.string({
        nullable: true,
        description:
          'Eight characters that let others enter; null unless the viewer is the host, an entrant or its owner.',
        extensions: { cost: LOOK_UP_COST },
        resolve: async (row, _, { services, viewerId }) =>
          (await services.tournaments.queries.hasPart(row, viewerId)) ? row.code : null,
      }),
      gamesPerPairing: t.exposeInt('gamesPerPairing', {
        description: 'The seats are swapped after each.',
      }),
      turnSeconds: t.int({
        nullable: true,
        description: 'The time for a turn. Null in Territory, which has no turns.',
        resolve({ mode, settings }, _, { runtime }) {
          const { rules } = runtime.types.get(mode);
          return rules.turnSeconds?.(rules.setUp(settings));
        },
      }),
      gameSettings: t.expose('settings', {
        type: 'JSON',
        description: 'Those of each of its games, as they are stored.',
      }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was opened.' }),
      startsAt: t.expose('startsAt', {
        type: 'DateTime',
        nullable: true,
        description: 'Null if its host starts it.',
      }),
      endsAt: t.expose('endsAt', {
        type: 'DateTime',
        nullable: true,
        description: 'Set for a ladder that ends by itself.',
      }),
      round: t.exposeInt('round', {
        description:
          'The earliest that is not over, from 1; 0 before the start. A ladder counts each time that it pairs.',
      }),
      rounds: t.int({
        nullable: true,
        description: 'How many it will have, with the entrants that it has now. Null for a ladder.',
        extensions: { cost: { points: DETAILS_POINTS } },
        resolve: fromDetails(plannedRounds),
      }),
      entrantCount: t.exposeInt('entrantCount', { description: 'The length of `standings`.' }),
      standings: t.field({
        type: [EntrantRef],
        description: 'Best first.',
        extensions: { cost: { points: DETAILS_POINTS, times: 64 } },
        resolve: fromDetails(entrantsOf),
      }),
      crossTable: t.field({
        type: 'JSON',
        nullable: true,
        description:
          'Rows and columns in the order of `standings`: the points that the row took from the column, or null if they have no game. Null with more than 64 entrants.',
        extensions: { cost: { points: 4 * DETAILS_POINTS } },
        resolve: fromDetails(crossTableOf),
      }),
      bracket: t.field({
        type: [BracketSlotRef],
        description: 'By round, and from the top. Empty unless it is a knockout that has started.',
        extensions: { cost: { points: DETAILS_POINTS, times: 64 } },
        resolve: fromDetails(bracketOf),
      }),
      currentPairings: t.field({
        type: [PairingRef],
        description:
          'Those that are being played, and those that wait for an entrant who is offline.',
        extensions: { cost: { points: DETAILS_POINTS, times: 32 } },
        resolve: fromDetails((state) => state.duePairings.map((each) => pairingView(state, each))),
      }),
      pairings: t.field({
        type: [PairingRef],
        description: 'The latest round first, with those of a round robin that are still to come.',
        extensions: { cost: { points: DETAILS_POINTS, paging: PAGE } },
        args: {
          round: t.arg.int({ description: 'Only those of this round.' }),
          accountIds: t.arg.idList({ description: 'Only those that have all of these entrants.' }),
          skip: t.arg.int({ description: 'Leaves out so many at the beginning.' }),
          first: t.arg.int({ description: describePage(PAGE) }),
        },
        resolve: (row, { round, accountIds, skip, first: size }, { services }) =>
          services.tournaments.queries.withDetails(row, (state) => {
            const isWanted = (each: PairingState) =>
              (round ?? each.round) === each.round &&
              (accountIds ?? []).every((id) => id === each.first || id === each.second);
            const wanted = state.pairings.filter(isWanted).sort((a, b) => b.round - a.round);
            const page = wanted
              .slice(Math.max(0, skip ?? 0))
              .slice(0, pageSize(size, PAGE, services.limits));
            return page.map((each) => pairingView(state, each));
          }),
      }),
      games: t.field({
        type: GameConnection,
        description: 'Newest first. A forfeit has no game.',
        extensions: { cost: PAGE_OF_GAMES_COST },
        args: listArgs,
        async resolve(row, args, context, info) {
          // Someone who has only its code has not entered yet.
          const maySee = await context.services.tournaments.queries.existsFor(row, context);
          const filter = { status: args.status, tournamentId: maySee ? row.id : '' };
          return pageOfGames(filter, args, context, info);
        },
      }),
    }),
  });

  builder.objectFields(Game, (t) => ({
    tournament: t.field({
      type: TournamentRef,
      nullable: true,
      description:
        'The tournament that it is a game of, if any. Null if that is private and the viewer has no part in it.',
      extensions: { cost: LOOK_UP_COST },
      resolve: ({ tournamentId: id }, _, context) =>
        id === null ? null : context.services.tournaments.queries.ofGame(id, context),
    }),
    tournamentRound: t.exposeInt('tournamentRound', {
      nullable: true,
      description: 'Its round there.',
    }),
  }));

  return { TournamentRef, FormatEnum, StatusEnum };
});
