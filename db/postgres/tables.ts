import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  bigint,
  boolean,
  customType,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Mode } from '../../api/engine/game-type.ts';
import type { BotLevel, EndReason } from '../../api/engine/table/facts.ts';
import type { KeptSeat, Status } from '../../api/engine/table/game.ts';
import type { Format, Outcome } from '../../api/tournaments/rules/tournament.ts';
import type { AccountKind } from '../store.ts';
import type { EntrantRow, TournamentStatus } from '../tournament-store.ts';
import { byAge } from './order.ts';
import { unescaped } from './strings.ts';

// The same tables as db/sqlite/tables.ts. No index names a column that every move changes, such as
// `deadline`: PostgreSQL would then add an entry to all of that table's indexes with each move.

/** It sorts by bytes, as SQLite's does, whatever the database's locale. */
const text = customType<{ data: string; driverData: string }>({
  dataType: () => 'text COLLATE "C"',
  fromDriver: unescaped,
});

const ms = (column: string) => bigint(column, { mode: 'number' });

export const accounts = pgTable(
  'accounts',
  {
    id: text('id').primaryKey(),
    username: text('username').notNull(),
    kind: text('kind').$type<AccountKind>().notNull(),
    nameKey: text('name_key').unique(),
    passwordHash: text('password_hash'),
    createdAt: ms('created_at').notNull(),
    ownerId: text('owner').references((): AnyPgColumn => accounts.id),
    skeleton: text('skeleton'),
    foldedSkeleton: text('folded_skeleton'),
    retryKey: text('retry_key'),
    lastSeen: ms('last_seen'),
    renamedAt: ms('renamed_at'),
    deletedAt: ms('deleted_at'),
  },
  (row) => [
    index('bots_by_owner')
      .on(row.ownerId)
      .where(sql`owner is not null`),
    index('accounts_by_skeleton')
      .on(row.skeleton)
      .where(sql`name_key is not null`),
    index('accounts_by_folded_skeleton')
      .on(row.foldedSkeleton)
      .where(sql`name_key is not null`),
    index('bots_by_last_seen')
      .on(row.lastSeen)
      .where(sql`kind = 'BOT'`),
    index('renamed_accounts')
      .on(row.renamedAt)
      .where(sql`renamed_at is not null`),
  ],
);

const account = (column: string) =>
  text(column)
    .notNull()
    .references(() => accounts.id);

export const tokens = pgTable(
  'tokens',
  {
    hash: text('token').primaryKey(),
    accountId: account('account'),
    createdAt: ms('created_at').notNull(),
    lastUsed: ms('last_used').notNull().default(0),
  },
  (token) => [index('tokens_by_account').on(token.accountId)],
);

export const resetCodes = pgTable('reset_codes', {
  accountId: account('account').primaryKey(),
  hash: text('code').notNull().unique(),
  expiresAt: ms('expires_at').notNull(),
});

export const blocks = pgTable(
  'blocks',
  { accountId: account('account'), blockedId: account('blocked') },
  (row) => [
    primaryKey({ columns: [row.accountId, row.blockedId] }),
    index('blocks_by_blocked').on(row.blockedId),
  ],
);

export const gameStatus = pgTable(
  'game_status',
  {
    id: text('id').primaryKey(),
    mode: text('mode').$type<Mode>().notNull(),
    settings: json('settings').notNull(),
    hostId: account('host'),
    isPrivate: boolean('is_private').notNull(),
    code: text('code').notNull(),
    seed: text('seed').notNull(),
    commitment: text('commitment').notNull(),
    createdAt: ms('created_at').notNull(),
    rematchOf: text('rematch_of'),
    tournamentId: text('tournament'),
    tournamentRound: integer('tournament_round'),
    keptSeats: json('kept_seats').$type<readonly KeptSeat[]>().notNull(),

    status: text('status').$type<Status>().notNull(),
    result: text('result').$type<EndReason>(),
    winner: integer('winner'),
    endedAt: ms('ended_at'),

    version: integer('version').notNull(),
    playerTurn: integer('player_turn'),
    details: json('details').notNull(),
    deadline: ms('deadline'),
    clockMs: ms('clock_ms'),
    clockSince: integer('clock_since'),
    lastChange: ms('last_change').notNull(),
  },
  (game) => [
    index('unfinished_games')
      .on(game.id)
      .where(sql`result is null`),
    index('unfinished_by_mode')
      .on(game.mode)
      .where(sql`result is null`),
    index('unfinished_by_host')
      .on(game.hostId)
      .where(sql`result is null`),
    uniqueIndex('one_live_code')
      .on(game.code)
      .where(sql`result is null`),
    index('public_games')
      .on(game.status, game.mode, byAge(sql`id`))
      .where(sql`not is_private`),
    index('games_by_code').on(game.code, game.id),
    index('games_by_host').on(game.hostId, byAge(sql`id`)),
    uniqueIndex('one_rematch')
      .on(game.rematchOf)
      .where(sql`rematch_of is not null and (result is null or result <> 'ABANDONED')`),
    index('rematches')
      .on(game.rematchOf, game.id)
      .where(sql`rematch_of is not null`),
    index('games_by_tournament')
      .on(game.tournamentId, game.id)
      .where(sql`tournament is not null`),
    // The sum keeps PostgreSQL from walking this index in place of one of the next three.
    index('games_by_ending')
      .on(sql`(ended_at + 0)`, game.id)
      .where(sql`result <> 'ABANDONED'`),
    index('public_by_ending')
      .on(game.status, game.mode, game.endedAt, game.id)
      .where(sql`not is_private and result <> 'ABANDONED'`),
    index('hosted_by_ending')
      .on(game.hostId, game.endedAt, game.id)
      .where(sql`result <> 'ABANDONED'`),
    index('tournament_games_by_ending')
      .on(game.tournamentId, game.endedAt, game.id)
      .where(sql`tournament is not null and result <> 'ABANDONED'`),
  ],
);

const game = () =>
  text('game')
    .notNull()
    .references(() => gameStatus.id);

export const players = pgTable(
  'players',
  {
    gameId: game(),
    seat: integer('player_number').notNull(),
    accountId: account('account'),
    username: text('username').notNull(),
    botLevel: text('bot_level').$type<BotLevel>(),
    color: text('color').notNull(),
    lastAction: ms('last_action').notNull(),
    hasLeft: boolean('has_left').notNull(),
    details: json('details').notNull(),
    ownerId: text('owner'),
    hasMoved: boolean('has_moved').notNull().default(true),
  },
  (player) => [
    primaryKey({ columns: [player.gameId, player.seat] }),
    index('players_by_account').on(player.accountId, byAge(sql`game`)),
  ],
);

export const invitations = pgTable(
  'invitations',
  { accountId: account('account'), gameId: game() },
  (row) => [
    primaryKey({ columns: [row.accountId, row.gameId] }),
    index('invitations_by_game').on(row.gameId),
  ],
);

export const board = pgTable(
  'board',
  {
    gameId: game(),
    player: integer('player').notNull(),
    coordinate: text('coordinate').notNull(),
    ship: text('ship'),
    shipNumber: integer('ship_number'),
    state: text('state').notNull(),
    step: integer('step'),
  },
  (cell) => [primaryKey({ columns: [cell.gameId, cell.player, cell.coordinate] })],
);

export const events = pgTable(
  'events',
  {
    gameId: game(),
    version: integer('version').notNull(),
    at: ms('at').notNull(),
    actor: integer('actor'),
    type: text('type').notNull(),
    data: json('data').$type<object>().notNull(),
    requestId: text('request_id'),
  },
  (event) => [
    primaryKey({ columns: [event.gameId, event.version] }),
    index('joins_by_account')
      .on(sql`(data ->> 'accountId')`, event.gameId)
      .where(sql`type = 'PlayerJoined'`),
    index('table_events')
      .on(event.at)
      .where(sql`type in ('PlayerJoined', 'PlayerLeft', 'GameStarted', 'GameEnded')`),
  ],
);

export const recordings = pgTable(
  'recordings',
  {
    gameId: game(),
    part: integer('part').notNull(),
    rules: integer('rules').notNull(),
    ticks: integer('ticks').notNull(),
    inputs: text('inputs').notNull(),
  },
  (row) => [primaryKey({ columns: [row.gameId, row.part] })],
);

export const wins = pgTable(
  'wins',
  {
    accountId: account('account'),
    mode: text('mode').$type<Mode>().notNull(),
    count: integer('count').notNull(),
  },
  (row) => [primaryKey({ columns: [row.accountId, row.mode] })],
);

export const ratings = pgTable(
  'ratings',
  {
    accountId: account('account'),
    mode: text('mode').$type<Mode>().notNull(),
    mu: doublePrecision('mu').notNull(),
    sigma: doublePrecision('sigma').notNull(),
    rating: integer('rating').notNull(),
    games: integer('games').notNull(),
    wins: integer('wins').notNull(),
    bonus: doublePrecision('bonus').notNull().default(0),
    qualifyingGames: integer('qualifying_games').notNull().default(0),
    houseWins: integer('house_wins').notNull().default(0),
  },
  (row) => [
    primaryKey({ columns: [row.accountId, row.mode] }),
    index('ratings_by_rank').on(row.mode, row.rating.desc().nullsFirst(), row.accountId),
    index('established_by_rank')
      .on(row.mode, row.rating.desc().nullsFirst(), row.accountId)
      .where(sql`qualifying_games >= 10`),
  ],
);

export const highScores = pgTable(
  'high_scores',
  {
    accountId: account('account').primaryKey(),
    share: doublePrecision('share').notNull(),
    at: ms('at').notNull(),
  },
  (score) => [index('scores_by_share').on(score.share.desc().nullsFirst(), score.at)],
);

export const requests = pgTable(
  'requests',
  {
    accountId: text('account').notNull(),
    requestId: text('request_id').notNull(),
    fingerprint: text('fingerprint').notNull(),
    gameId: text('game').notNull(),
    afterVersion: integer('after_version').notNull(),
    eventCount: integer('event_count').notNull(),
  },
  (request) => [primaryKey({ columns: [request.accountId, request.requestId] })],
);

/** One row, in which the nodes note when play was last possible. SQLite has no need of it. */
export const pulse = pgTable('pulse', {
  id: integer('id').primaryKey(),
  aliveAt: ms('alive_at').notNull(),
  outageEndedAt: ms('outage_ended_at').notNull(),
});

export const tournaments = pgTable(
  'tournaments',
  {
    id: text('id').primaryKey(),
    name: text('name').notNull(),
    mode: text('mode').$type<Mode>().notNull(),
    settings: json('settings').notNull(),
    format: text('format').$type<Format>().notNull(),
    gamesPerPairing: integer('games_per_pairing').notNull(),
    rounds: integer('rounds'),
    hostId: account('host'),
    isPrivate: boolean('is_private').notNull(),
    code: text('code').notNull().unique(),
    createdAt: ms('created_at').notNull(),
    startsAt: ms('starts_at'),
    endsAt: ms('ends_at'),
    requestId: text('request_id'),
    fingerprint: text('fingerprint'),

    status: text('status').$type<TournamentStatus>().notNull(),
    round: integer('round').notNull(),
    entrantCount: integer('entrant_count').notNull(),
    isActive: boolean('is_active').notNull(),
    version: integer('version').notNull(),
  },
  (row) => [
    index('tournaments_by_status').on(row.status, row.id),
    uniqueIndex('tournaments_by_host').on(row.hostId, row.requestId),
    index('active_tournaments')
      .on(row.id)
      .where(sql`is_active`),
  ],
);

const ofTournament = () => ({
  tournamentId: text('tournament')
    .notNull()
    .references(() => tournaments.id),
  version: integer('version').notNull(),
});

const ofPairing = () => ({
  ...ofTournament(),
  round: integer('round').notNull(),
  position: integer('place').notNull(),
  first: text('first_account').notNull(),
  gameId: text('game'),
});

export const entrants = pgTable(
  'entrants',
  {
    ...ofTournament(),
    accountId: account('account'),
    seed: integer('seed').notNull(),
    firstRound: integer('first_round').notNull(),
    status: text('status').$type<EntrantRow['status']>().notNull(),
    timedOutAt: ms('timed_out_at'),
    isAway: boolean('is_away').notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.tournamentId, row.accountId] }),
    index('entrants_by_account').on(row.accountId),
  ],
);

export const pairings = pgTable(
  'pairings',
  { ...ofPairing(), second: text('second_account'), aborts: integer('aborts').notNull() },
  (row) => [
    primaryKey({ columns: [row.tournamentId, row.round, row.position] }),
    index('pairings_by_version').on(row.tournamentId, row.version),
  ],
);

export const results = pgTable(
  'results',
  {
    ...ofPairing(),
    number: integer('number').notNull(),
    second: text('second_account').notNull(),
    outcome: text('outcome').$type<Outcome>().notNull(),
    endedAt: ms('ended_at').notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.tournamentId, row.round, row.position, row.number] }),
    index('results_by_version').on(row.tournamentId, row.version),
    index('forfeits_by_ending')
      .on(row.endedAt, row.tournamentId, row.round, row.position, row.number)
      .where(sql`game is null`),
  ],
);
