// docs/export.md promises these columns: one may be added at the end, but none moved or changed.
import { stringify } from 'csv-stringify/sync';
import type { Account } from '../../db/store.ts';
import type { TournamentRow } from '../../db/tournament-store.ts';
import type { Standing } from '../tournaments/rules/standings.ts';
import { accountsById, type ExportContext } from './context.ts';
import { finishedGames } from './finished-games.ts';
import type { GameSummary } from './game-line.ts';
import type { Selection } from './parameters.ts';

type Cell = string | number | boolean | null | undefined;

/** By their headings. */
type Columns<Row> = Readonly<Record<string, (row: Row) => Cell>>;

const OPTIONS = {
  escape_formulas: true,
  // Many spreadsheets split at a semicolon too, and what follows one could be a formula.
  quoted_match: ';',
  record_delimiter: 'windows',
  cast: { boolean: String },
} as const;

/** Without the byte order mark, Excel reads the file in the system's old code page. */
const headings = <Row>(columns: Columns<Row>) =>
  stringify([Object.keys(columns)], { ...OPTIONS, bom: true });

const rowsOf = <Row>(columns: Columns<Row>, rows: readonly Row[]) =>
  stringify(
    rows.map((row) => Object.values(columns).map((cell) => cell(row))),
    OPTIONS,
  );

/** So many of a game's players have columns of their own. */
const LISTED_PLAYERS = 4;

function playerColumns(prefix: string, key: 'name' | 'score' | 'id'): Columns<GameSummary> {
  const column = (index: number) =>
    [`${prefix}_${index + 1}`, ({ players }: GameSummary) => players[index]?.[key]] as const;
  return Object.fromEntries(Array.from({ length: LISTED_PLAYERS }, (_, index) => column(index)));
}

const winnerOf = ({ players, result }: GameSummary) =>
  players.find(({ seat }) => seat === result.winner);

const GAME_COLUMNS: Columns<GameSummary> = {
  game: ({ id }) => id,
  mode: ({ mode }) => mode,
  tournament: ({ tournamentId }) => tournamentId,
  round: ({ tournamentRound }) => tournamentRound,
  ended_at: ({ endedAt }) => endedAt,
  reason: ({ result }) => result.reason,
  winner: (game) => winnerOf(game)?.name,
  ...playerColumns('player', 'name'),
  other_players: ({ players }) =>
    players
      .slice(LISTED_PLAYERS)
      .map(({ name }) => name)
      .join(', '),
  ...playerColumns('score', 'score'),
  is_draw: ({ result }) => result.isDraw,
  is_rated: ({ isRated }) => isRated,
  created_at: ({ createdAt }) => createdAt,
  winner_id: (game) => winnerOf(game)?.id,
  ...playerColumns('player_id', 'id'),
};

export async function* gamesCsv(context: ExportContext, selection: Selection) {
  yield headings(GAME_COLUMNS);
  for await (const page of finishedGames(context, selection)) {
    yield rowsOf(
      GAME_COLUMNS,
      page.map(({ summary }) => summary),
    );
  }
}

interface StandingRow extends Standing {
  readonly account: Account | undefined;
  readonly owner: Account | undefined;
}

const STANDING_COLUMNS: Columns<StandingRow> = {
  rank: ({ rank }) => rank,
  name: ({ account }) => account?.username,
  owner: ({ owner }) => owner?.username,
  points: ({ points }) => points,
  wins: ({ wins }) => wins,
  draws: ({ draws }) => draws,
  losses: ({ losses }) => losses,
  forfeits: ({ forfeits }) => forfeits,
  byes: ({ byes }) => byes,
  sonneborn_berger: ({ sonnebornBerger }) => sonnebornBerger,
  strength: ({ strength }) => strength?.elo,
  strength_low: ({ strength }) => strength?.low,
  strength_high: ({ strength }) => strength?.high,
  has_withdrawn: ({ hasWithdrawn }) => hasWithdrawn,
  kind: ({ account }) => account?.kind,
  player_id: ({ id }) => id,
};

const POINTS_AN_ENTRANT = 100;

/** `--max-entrants` bounds it, and the tournament is in memory anyway. */
export async function* standingsCsv(context: ExportContext, tournament: TournamentRow) {
  await context.pace(tournament.entrantCount * POINTS_AN_ENTRANT);
  const standings = await context.tournaments.withDetails(tournament, (state) => state.standings);
  const accounts = await accountsById(
    context,
    standings.map(({ id }) => id),
  );
  const ownerIds = [...accounts.values()].flatMap(({ ownerId }) => ownerId ?? []);
  const owners = await accountsById(context, ownerIds);
  const rows = standings.map((standing) => {
    const account = accounts.get(standing.id);
    return { ...standing, account, owner: owners.get(account?.ownerId ?? '') };
  });
  yield headings(STANDING_COLUMNS) + rowsOf(STANDING_COLUMNS, rows);
}
