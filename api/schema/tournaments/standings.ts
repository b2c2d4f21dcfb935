import type { Standing } from '../../tournaments/rules/standings.ts';
import type { Strength } from '../../tournaments/rules/strength/strength.ts';
import { firstPoints, secondPoints } from '../../tournaments/rules/tournament.ts';
import type { TournamentState } from '../../tournaments/state.ts';
import { accountTypes } from '../account.ts';
import { perSchema } from '../builder.ts';

export interface EntrantView extends Standing {
  readonly state: TournamentState;
}

/** A cross-table grows with the square of the field. */
const LARGEST_CROSS_TABLE = 64;

export const entrantsOf = (state: TournamentState): EntrantView[] =>
  state.standings.map((standing) => ({ ...standing, state }));

export function crossTableOf({ standings, pairings }: TournamentState): (number | null)[][] | null {
  if (standings.length > LARGEST_CROSS_TABLE) return null;
  const places = new Map(standings.map(({ id }, place) => [id, place]));
  const rows = standings.map(() => standings.map((): number | null => null));
  function add(id: string, opponent: string, points: number): void {
    const [row, column] = [rows[places.get(id) ?? -1], places.get(opponent)];
    if (row && column !== undefined) row[column] = (row[column] ?? 0) + points;
  }
  for (const { games } of pairings) {
    for (const game of games) {
      add(game.first, game.second, firstPoints(game));
      add(game.second, game.first, secondPoints(game));
    }
  }
  return rows;
}

export const standingTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);

  const StrengthRef = builder.objectRef<Strength>('Strength').implement({
    description:
      "Elo points against the field's mean, by a Bradley–Terry fit to the tournament's games.",
    fields: (t) => ({
      elo: t.exposeFloat('elo', { description: 'The estimate.' }),
      low: t.exposeFloat('low', { description: 'The lower end of its 95% interval.' }),
      high: t.exposeFloat('high', { description: 'The upper end.' }),
    }),
  });

  const EntrantRef = builder.objectRef<EntrantView>('Entrant').implement({
    description: "A row of a tournament's standings.",
    fields: (t) => ({
      account: t.field({
        type: AccountRef,
        description: 'Who it is.',
        resolve: ({ id }, _, { services }) => services.accounts.byId(id),
      }),
      rank: t.exposeInt('rank', { description: 'From 1. Entrants who are level share one.' }),
      seed: t.int({
        description:
          'Their place by rating at the start. Until then, and for late entrants, by entering.',
        resolve: ({ id, state }) => state.entries.get(id)?.seed ?? 0,
      }),
      points: t.exposeFloat('points', {
        description: 'A win is 1 and a draw a half. A bye in a Swiss is worth a won pairing.',
      }),
      wins: t.exposeInt('wins', {
        description: 'Games that the opponent forfeited are among them.',
      }),
      draws: t.exposeInt('draws', { description: 'Games that were drawn.' }),
      losses: t.exposeInt('losses', { description: 'Forfeits are among them.' }),
      forfeits: t.exposeInt('forfeits', {
        description: 'Games lost by being away, by withdrawing, or before a first move.',
      }),
      byes: t.exposeInt('byes', { description: 'Rounds without an opponent.' }),
      sonnebornBerger: t.exposeFloat('sonnebornBerger', {
        description:
          "Breaks ties: the opponent's points for each game won, and half of them for a draw.",
      }),
      strength: t.expose('strength', {
        type: StrengthRef,
        nullable: true,
        description: 'Null before a first game. It ranks a ladder.',
      }),
      hasWithdrawn: t.exposeBoolean('hasWithdrawn', {
        description: 'Whether they left after the start. Their results stand.',
      }),
    }),
  });

  return { EntrantRef };
});
