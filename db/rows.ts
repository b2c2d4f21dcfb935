import { modes } from '../api/games/index.ts';
import type { GameEvent } from '../api/engine/table/facts.ts';
import { type Game, isSandbox, type Player, rulesOf } from '../api/engine/table/game.ts';
import type { Cell } from '../api/engine/row-mapping.ts';
import { layouts } from '../api/games/layouts.ts';
import type { events, gameStatus, players } from './sqlite/tables.ts';
import type { HighScore } from './store.ts';

export type GameRow = typeof gameStatus.$inferSelect;
export type PlayerRow = typeof players.$inferSelect;
export type EventRow = typeof events.$inferSelect;

export const layoutOf = (game: Game) => layouts[game.charter.mode];

/** The columns of `game_status` that any move may change. */
export const progressRow = (game: Game) => ({
  id: game.charter.id,
  version: game.version,
  playerTurn: rulesOf(game).turn(game.position),
  details: layoutOf(game).gameDetails(game.position),
  deadline: game.clock?.deadline ?? null,
  clockMs: game.clock?.ms ?? null,
  clockSince: game.clock?.since ?? null,
  lastChange: game.lastChange,
});

export const statusRow = ({ charter, status, result }: Game) => ({
  id: charter.id,
  hostId: charter.hostId,
  status,
  result: result?.reason ?? null,
  winner: result?.winner ?? null,
});

export const gameRow = (game: Game): GameRow => ({
  ...game.charter,
  ...statusRow(game),
  ...progressRow(game),
});

const playerRow = (game: Game, player: Player): PlayerRow => ({
  gameId: game.charter.id,
  seat: player.seat,
  accountId: player.accountId,
  username: player.username,
  botLevel: player.botLevel,
  ownerId: player.ownerId,
  color: player.color,
  lastAction: player.lastAction,
  hasLeft: player.hasLeft,
  details: layoutOf(game).playerDetails(game.position, player.seat),
});

/** It compares only the top level, so it may say yes of a part that was rebuilt as it was. */
function haveDetailsChanged(before: Game, after: Game, seat: number): boolean {
  const detailsIn = (game: Game) =>
    layoutOf(game).playerDetails(game.position, seat) as Record<string, unknown>;
  const [earlier, later] = [detailsIn(before), detailsIn(after)];
  for (const key in later) if (earlier[key] !== later[key]) return true;
  return false;
}

export function playerChanges(before: Game, after: Game) {
  const gameId = after.charter.id;
  const gone = before.players
    .filter(({ seat }) => !after.players.some((player) => player.seat === seat))
    .map(({ seat }) => ({ gameId, seat }));
  const [added, changed]: [PlayerRow[], PlayerRow[]] = [[], []];
  for (const player of after.players) {
    const earlier = before.players.find(({ seat }) => seat === player.seat);
    if (earlier === player && !haveDetailsChanged(before, after, player.seat)) continue;
    (earlier ? changed : added).push(playerRow(after, player));
  }
  return { gone, added, changed };
}

/** The account that a finished game adds a win to. */
export function creditedWinner(game: Game): string | null {
  const winner = game.players.find(({ seat }) => seat === game.result?.winner);
  return winner && !winner.botLevel && !isSandbox(game) ? winner.accountId : null;
}

/** Each replaces its account's high score, if it is higher. */
export function scoreRows(game: Game, { fact, at }: GameEvent): HighScore[] {
  return (rulesOf(game).scoresIn?.(game.position, fact) ?? []).flatMap(({ seat, share }) => {
    const accountId = game.players.find((player) => player.seat === seat)?.accountId;
    return accountId === undefined ? [] : [{ accountId, share, at }];
  });
}

/** A stray row at a game's next version fails every move, and must not keep it from being ended. */
export const replacesEvents = ({ result }: Game) => result?.reason === 'ABANDONED';

export function eventRow(gameId: string, event: GameEvent, requestId: string | null): EventRow {
  const { type, ...data } = event.fact;
  return {
    gameId,
    version: event.version,
    at: event.at,
    actor: event.actor,
    type,
    data,
    requestId,
  };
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

export function gameFrom(row: GameRow, seated: readonly PlayerRow[], cells: readonly Cell[]): Game {
  const { status, result, winner, version, lastChange, ...rest } = row;
  const { playerTurn: turn, details, deadline, clockMs: ms, clockSince: since, ...charter } = rest;
  const blank = modes[charter.mode].setUp(charter.settings);
  return {
    charter,
    status,
    version,
    players: seated.map(playerFrom),
    position: layouts[charter.mode].restore(blank, { turn, details, players: seated, cells }),
    clock: deadline === null || ms === null || since === null ? null : { deadline, ms, since },
    result: result && { winner, reason: result },
    lastChange,
  };
}
