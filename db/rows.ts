// Between a game and its rows.
import type { GameTypes } from '../api/engine/game-type.ts';
import type { Cell } from '../api/engine/row-mapping.ts';
import type { GameEvent } from '../api/engine/table/facts.ts';
import type { Game, Player } from '../api/engine/table/game.ts';
import type { events, gameStatus, players } from './sqlite/tables.ts';

type GameRow = typeof gameStatus.$inferSelect;
type PlayerRow = typeof players.$inferSelect;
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
  details: game.type.rows.playerDetails(game.position, player.seat),
});

export function eventRow(gameId: string, event: GameEvent, requestId: string | null): EventRow {
  const { type, ...data } = event.fact;
  const { version, at, actor } = event;
  return { gameId, version, at, actor, type, data, requestId };
}

export const eventFrom = ({ version, at, actor, type, data }: EventRow): GameEvent => ({
  version,
  at,
  actor,
  fact: { type, ...data },
});

function playerFrom(row: PlayerRow): Player {
  const { seat, accountId, username, botLevel, ownerId, color, lastAction, hasLeft } = row;
  return { seat, accountId, username, botLevel, ownerId, color, lastAction, hasLeft };
}

export function gameFrom(
  types: GameTypes,
  { row, seated, cells }: { row: GameRow; seated: readonly PlayerRow[]; cells: readonly Cell[] },
): Game {
  const { status, result, winner, version, lastChange, ...rest } = row;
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
    lastChange,
  };
}
