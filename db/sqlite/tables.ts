import { sql } from 'drizzle-orm';
import {
  type AnySQLiteColumn,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import type { Mode } from '../../api/engine/game-type.ts';
import type { BotLevel, EndReason } from '../../api/engine/table/facts.ts';
import type { KeptSeat, Status } from '../../api/engine/table/game.ts';
import type { Format, Outcome } from '../../api/tournaments/rules/tournament.ts';
import type { AccountKind } from '../store.ts';
import type { EntrantRow, TournamentStatus } from '../tournament-store.ts';

// Times are milliseconds since 1970. The tables whose key has several columns are WITHOUT ROWID,
// which Drizzle cannot say: a migration that creates or rebuilds one must add it.

export const accounts = sqliteTable(
  'accounts',
  {
    id: text('id').primaryKey(),
    username: text('username').notNull(),
    kind: text('kind').$type<AccountKind>().notNull(),
    nameKey: text('name_key').unique(),
    passwordHash: text('password_hash'),
    createdAt: integer('created_at').notNull(),
    ownerId: text('owner').references((): AnySQLiteColumn => accounts.id),
    /** How the name looks, as written and with its case folded. Old accounts may share them. */
    skeleton: text('skeleton'),
    foldedSkeleton: text('folded_skeleton'),
    /** A hash by which a registration that is sent again is recognized. */
    retryKey: text('retry_key'),
    lastSeen: integer('last_seen'),
    /** Set from a rename or a deletion until all games are sure to have the new name. */
    renamedAt: integer('renamed_at'),
    /** The row stays, without its name, since other players' games refer to it. */
    deletedAt: integer('deleted_at'),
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

export const tokens = sqliteTable(
  'tokens',
  {
    hash: text('token').primaryKey(),
    accountId: account('account'),
    createdAt: integer('created_at').notNull(),
    lastUsed: integer('last_used').notNull().default(0),
  },
  (token) => [index('tokens_by_account').on(token.accountId)],
);

export const resetCodes = sqliteTable('reset_codes', {
  accountId: account('account').primaryKey(),
  hash: text('code').notNull().unique(),
  expiresAt: integer('expires_at').notNull(),
});

export const blocks = sqliteTable(
  'blocks',
  { accountId: account('account'), blockedId: account('blocked') },
  (row) => [
    primaryKey({ columns: [row.accountId, row.blockedId] }),
    index('blocks_by_blocked').on(row.blockedId),
  ],
);

export const gameStatus = sqliteTable(
  'game_status',
  {
    id: text('id').primaryKey(),
    mode: text('mode').$type<Mode>().notNull(),
    settings: text('settings', { mode: 'json' }).notNull(),
    hostId: account('host'),
    isPrivate: integer('is_private', { mode: 'boolean' }).notNull(),
    code: text('code').notNull(),
    seed: text('seed').notNull(),
    commitment: text('commitment').notNull(),
    createdAt: integer('created_at').notNull(),
    rematchOf: text('rematch_of'),
    tournamentId: text('tournament'),
    tournamentRound: integer('tournament_round'),
    keptSeats: text('kept_seats', { mode: 'json' }).$type<readonly KeptSeat[]>().notNull(),

    status: text('status').$type<Status>().notNull(),
    result: text('result').$type<EndReason>(),
    winner: integer('winner'),
    endedAt: integer('ended_at'),

    version: integer('version').notNull(),
    playerTurn: integer('player_turn'),
    details: text('details', { mode: 'json' }).notNull(),
    deadline: integer('deadline'),
    clockMs: integer('clock_ms'),
    clockSince: integer('clock_since'),
    lastChange: integer('last_change').notNull(),
  },
  (game) => [
    index('games_by_status').on(game.status, game.isPrivate, game.mode, game.id),
    index('games_by_code').on(game.code, game.id),
    index('games_by_host').on(game.hostId, game.id),
    uniqueIndex('one_rematch')
      .on(game.rematchOf)
      .where(sql`rematch_of is not null and (result is null or result <> 'ABANDONED')`),
    index('rematches')
      .on(game.rematchOf, game.id)
      .where(sql`rematch_of is not null`),
    index('games_by_tournament')
      .on(game.tournamentId, game.id)
      .where(sql`tournament is not null`),
    index('games_by_ending')
      .on(sql`(ended_at + 0)`, game.id)
      .where(sql`result <> 'ABANDONED'`),
    index('public_by_ending')
      .on(game.status, game.isPrivate, game.mode, game.endedAt, game.id)
      .where(sql`result <> 'ABANDONED'`),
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

export const players = sqliteTable(
  'players',
  {
    gameId: game(),
    seat: integer('player_number').notNull(),
    accountId: account('account'),
    username: text('username').notNull(),
    botLevel: text('bot_level').$type<BotLevel>(),
    color: text('color').notNull(),
    lastAction: integer('last_action').notNull(),
    hasLeft: integer('has_left', { mode: 'boolean' }).notNull(),
    details: text('details', { mode: 'json' }).notNull(),
    ownerId: text('owner'),
    hasMoved: integer('has_moved', { mode: 'boolean' }).notNull().default(true),
  },
  (player) => [
    primaryKey({ columns: [player.gameId, player.seat] }),
    index('players_by_account').on(player.accountId, player.gameId),
  ],
);

export const invitations = sqliteTable(
  'invitations',
  { accountId: account('account'), gameId: game() },
  (row) => [
    primaryKey({ columns: [row.accountId, row.gameId] }),
    index('invitations_by_game').on(row.gameId),
  ],
);

export const board = sqliteTable(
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

export const events = sqliteTable(
  'events',
  {
    gameId: game(),
    version: integer('version').notNull(),
    at: integer('at').notNull(),
    actor: integer('actor'),
    type: text('type').notNull(),
    data: text('data', { mode: 'json' }).$type<object>().notNull(),
    requestId: text('request_id'),
  },
  (event) => [
    primaryKey({ columns: [event.gameId, event.version] }),
    index('joins_by_account')
      .on(sql`(data ->> 'accountId')`, event.gameId)
      .where(sql`type = 'PlayerJoined'`),
  ],
);

/** The parts of a round's recording. It keeps its rowid, without which each long row would take a page. */
export const recordings = sqliteTable(
  'recordings',
  {
    gameId: game(),
    part: integer('part').notNull(),
    rules: integer('rules').notNull(),
    /** The last tick that the part has. */
    ticks: integer('ticks').notNull(),
    /** Compressed with raw DEFLATE, in base64, since rows reach both databases' writers as JSON. */
    inputs: text('inputs').notNull(),
  },
  (row) => [primaryKey({ columns: [row.gameId, row.part] })],
);

/** It is kept up in the transaction that ends a game. House bots have no rows. */
export const wins = sqliteTable(
  'wins',
  {
    accountId: account('account'),
    mode: text('mode').$type<Mode>().notNull(),
    count: integer('count').notNull(),
  },
  (row) => [primaryKey({ columns: [row.accountId, row.mode] })],
);

/** It is kept up in the transaction that ends a rated game. db/ratings.ts explains the columns. */
export const ratings = sqliteTable(
  'ratings',
  {
    accountId: account('account'),
    mode: text('mode').$type<Mode>().notNull(),
    mu: real('mu').notNull(),
    sigma: real('sigma').notNull(),
    rating: integer('rating').notNull(),
    games: integer('games').notNull(),
    wins: integer('wins').notNull(),
    bonus: real('bonus').notNull().default(0),
    qualifyingGames: integer('qualifying_games').notNull().default(0),
    houseWins: integer('house_wins').notNull().default(0),
  },
  (row) => [
    primaryKey({ columns: [row.accountId, row.mode] }),
    index('ratings_by_rank').on(row.mode, sql`${row.rating} desc`, row.accountId),
    index('established_by_rank')
      .on(row.mode, sql`${row.rating} desc`, row.accountId)
      .where(sql`qualifying_games >= 10`),
  ],
);

/** It is kept up in the transaction that ends a life. */
export const highScores = sqliteTable(
  'high_scores',
  {
    accountId: account('account').primaryKey(),
    share: real('share').notNull(),
    at: integer('at').notNull(),
  },
  (score) => [index('scores_by_share').on(sql`${score.share} desc`, score.at)],
);

/** No foreign keys: a call's row is written first, to find out whether the call is a retry. */
export const requests = sqliteTable(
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

/** db/tournament-store.ts explains the columns of this table and of the next three. */
export const tournaments = sqliteTable(
  'tournaments',
  {
    id: text('id').primaryKey(),
    name: text('name').notNull(),
    mode: text('mode').$type<Mode>().notNull(),
    settings: text('settings', { mode: 'json' }).notNull(),
    format: text('format').$type<Format>().notNull(),
    gamesPerPairing: integer('games_per_pairing').notNull(),
    rounds: integer('rounds'),
    hostId: account('host'),
    isPrivate: integer('is_private', { mode: 'boolean' }).notNull(),
    code: text('code').notNull().unique(),
    createdAt: integer('created_at').notNull(),
    startsAt: integer('starts_at'),
    endsAt: integer('ends_at'),
    requestId: text('request_id'),
    fingerprint: text('fingerprint'),

    status: text('status').$type<TournamentStatus>().notNull(),
    round: integer('round').notNull(),
    entrantCount: integer('entrant_count').notNull(),
    isActive: integer('is_active', { mode: 'boolean' }).notNull(),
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

export const entrants = sqliteTable(
  'entrants',
  {
    ...ofTournament(),
    accountId: account('account'),
    seed: integer('seed').notNull(),
    firstRound: integer('first_round').notNull(),
    status: text('status').$type<EntrantRow['status']>().notNull(),
    timedOutAt: integer('timed_out_at'),
    isAway: integer('is_away', { mode: 'boolean' }).notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.tournamentId, row.accountId] }),
    index('entrants_by_account').on(row.accountId),
  ],
);

export const pairings = sqliteTable(
  'pairings',
  { ...ofPairing(), second: text('second_account'), aborts: integer('aborts').notNull() },
  (row) => [
    primaryKey({ columns: [row.tournamentId, row.round, row.position] }),
    index('pairings_by_version').on(row.tournamentId, row.version),
  ],
);

export const results = sqliteTable(
  'results',
  {
    ...ofPairing(),
    number: integer('number').notNull(),
    second: text('second_account').notNull(),
    outcome: text('outcome').$type<Outcome>().notNull(),
    endedAt: integer('ended_at').notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.tournamentId, row.round, row.position, row.number] }),
    index('results_by_version').on(row.tournamentId, row.version),
    index('forfeits_by_ending')
      .on(row.endedAt, row.tournamentId, row.round, row.position, row.number)
      .where(sql`game is null`),
  ],
);
