// Between a game and its rows.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { GameTypes } from '../api/engine/game-type.ts';
import type { Recording, RecordingPart } from '../api/engine/recording.ts';
import type { Cell } from '../api/engine/row-mapping.ts';
import type { GameEvent } from '../api/engine/table/facts.ts';
import type { Game, Player } from '../api/engine/table/game.ts';
import type { events, gameStatus, players, recordings } from './sqlite/tables.ts';
import type { Request } from './store.ts';

type GameRow = typeof gameStatus.$inferSelect;
type PlayerRow = typeof players.$inferSelect;
type RecordingRow = typeof recordings.$inferSelect;
export type EventRow = typeof events.$inferSelect;

/** The columns of `game_status` that can change. */
export const progressRow = ({
  type,
  config,
  status,
  result,
  version,
  position,
  clock,
  lastChange,
}: Game) => ({
  id: config.id,
  hostId: config.hostId,
  status,
  result: result?.reason ?? null,
  winner: result?.winner ?? null,
  endedAt: result && lastChange,
  keptSeats: config.keptSeats,
  version,
  playerTurn: type.rules.turn(position),
  details: type.rows.gameDetails(position),
  deadline: clock?.deadline ?? null,
  clockMs: clock?.ms ?? null,
  clockSince: clock?.since ?? null,
  lastChange,
});

export const playerRow = (game: Game, player: Player): PlayerRow => ({
  gameId: game.config.id,
  seat: player.seat,
  accountId: player.accountId,
  username: player.username,
  botLevel: player.botLevel,
  ownerId: player.ownerId,
  color: player.color,
  lastAction: player.lastAction,
  hasLeft: player.hasLeft,
  hasMoved: player.hasMoved,
  details: game.type.rows.playerDetails(game.position, player.seat),
});

export function eventRow(gameId: string, event: GameEvent, requestId: string | null): EventRow {
  const { type, ...data } = event.fact;
  const { version, at, actor } = event;
  return { gameId, version, at, actor, type, data, requestId };
}

export const receiptRow = (
  { accountId, requestId, fingerprint }: Request,
  gameId: string,
  afterVersion: number,
  eventCount: number,
) => ({ accountId, requestId, fingerprint, gameId, afterVersion, eventCount });

export const eventFrom = ({ version, at, actor, type, data }: EventRow): GameEvent => ({
  version,
  at,
  actor,
  fact: { type, ...data },
});

export const recordingRow = (
  gameId: string,
  { part, rules, ticks, inputs }: RecordingPart,
): RecordingRow => ({
  gameId,
  part,
  rules,
  ticks,
  inputs: deflateRawSync(inputs).toString('base64'),
});

export function recordingFrom(parts: readonly RecordingRow[]): Recording | null {
  const last = parts.at(-1);
  if (!last) return null;
  const inputs = parts
    .map((part) => inflateRawSync(Buffer.from(part.inputs, 'base64')).toString())
    .join('');
  return { rules: last.rules, ticks: last.ticks, inputs };
}

function playerFrom(row: PlayerRow): Player {
  const { seat, accountId, username, botLevel, ownerId, color, lastAction, hasLeft, hasMoved } =
    row;
  return { seat, accountId, username, botLevel, ownerId, color, lastAction, hasLeft, hasMoved };
}

export function gameFrom(
  types: GameTypes,
  { row, seated, cells }: { row: GameRow; seated: readonly PlayerRow[]; cells: readonly Cell[] },
): Game {
  const { status, result, winner, endedAt, version, lastChange, ...rest } = row;
  const { playerTurn: turn, details, deadline, clockMs: ms, clockSince: since, ...config } = rest;
  const type = types.get(config.mode);
  const blank = type.rules.setUp(config.settings);
  return {
    type,
    config,
    status,
    version,
    players: seated.map(playerFrom),
    position: type.rows.restore(blank, { turn, details, players: seated, cells }),
    clock: deadline === null || ms === null || since === null ? null : { deadline, ms, since },
    result: result && { winner, reason: result },
    lastChange: endedAt ?? lastChange,
  };
}
