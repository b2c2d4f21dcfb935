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
import type { AccountKind } from '../store.ts';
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
    keptSeats: json('kept_seats').$type<readonly KeptSeat[]>().notNull(),

    status: text('status').$type<Status>().notNull(),
    result: text('result').$type<EndReason>(),
    winner: integer('winner'),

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
      .where(sql`rematch_of is not null`),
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
  },
  (player) => [
    primaryKey({ columns: [player.gameId, player.seat] }),
    index('players_by_account').on(player.accountId, byAge(sql`game`)),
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
    index('table_events')
      .on(event.at)
      .where(sql`type in ('PlayerJoined', 'PlayerLeft', 'GameStarted', 'GameEnded')`),
  ],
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
  },
  (row) => [
    primaryKey({ columns: [row.accountId, row.mode] }),
    index('ratings_by_rank').on(row.mode, row.rating.desc().nullsFirst(), row.accountId),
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
