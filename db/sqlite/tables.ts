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
import type { AccountKind } from '../store.ts';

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
  },
  (row) => [
    index('bots_by_owner')
      .on(row.ownerId)
      .where(sql`owner is not null`),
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
    keptSeats: text('kept_seats', { mode: 'json' }).$type<readonly KeptSeat[]>().notNull(),

    status: text('status').$type<Status>().notNull(),
    result: text('result').$type<EndReason>(),
    winner: integer('winner'),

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
      .where(sql`rematch_of is not null`),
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
  },
  (player) => [
    primaryKey({ columns: [player.gameId, player.seat] }),
    index('players_by_account').on(player.accountId, player.gameId),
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
  (event) => [primaryKey({ columns: [event.gameId, event.version] })],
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

/** It is kept up in the transaction that ends a rated game. `rating` follows from `mu` and `sigma`. */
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
  },
  (row) => [
    primaryKey({ columns: [row.accountId, row.mode] }),
    index('ratings_by_rank').on(row.mode, sql`${row.rating} desc`, row.accountId),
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
