// The one place that works out which rows a commit changes. Each database only writes them.
import type { Mode } from '../api/engine/game-type.ts';
import { type Game, isOver, isSandbox, openTable, rulesOf } from '../api/engine/table/game.ts';
import { type Finish, finishesOf, isRated } from '../api/engine/table/rating.ts';
import { eventRow, playerRow, progressRow } from './rows.ts';
import type { Commit } from './store.ts';

/** What can be done with a row, in an order that keeps the foreign keys. */
export const ROW_CHANGES = [
  ...(['receipts', 'newGames', 'movedGames', 'newEvents', 'replacedEvents'] as const),
  ...(['gonePlayers', 'newPlayers', 'changedPlayers', 'goneCells', 'writtenCells'] as const),
  ...(['newWins', 'scores'] as const),
];

export type RowChange = (typeof ROW_CHANGES)[number];

export interface CommitPlan {
  readonly rows: Partial<Record<RowChange, readonly object[]>>;
  /** Whether the status, the result or the host changes. */
  readonly hasNewStatus: boolean;
  /** For the end of a rated game. */
  readonly rated: { readonly mode: Mode; readonly finishes: readonly Finish[] } | null;
}

/** A shallow comparison: an equal copy of a nested value counts as a change. */
function haveDetailsChanged(before: Game, after: Game, seat: number): boolean {
  const detailsIn = ({ type, position }: Game) =>
    type.rows.playerDetails(position, seat) as Record<string, unknown>;
  const [earlier, later] = [detailsIn(before), detailsIn(after)];
  for (const key in later) if (earlier[key] !== later[key]) return true;
  return false;
}

function positionRows(before: Game, after: Game): CommitPlan['rows'] {
  const gameId = after.config.id;
  const [newPlayers, changedPlayers]: [object[], object[]] = [[], []];
  for (const player of after.players) {
    const earlier = before.players.find(({ seat }) => seat === player.seat);
    if (earlier === player && !haveDetailsChanged(before, after, player.seat)) continue;
    (earlier ? changedPlayers : newPlayers).push(playerRow(after, player));
  }
  const gonePlayers = before.players
    .filter(({ seat }) => !after.players.some((player) => player.seat === seat))
    .map(({ seat }) => ({ gameId, seat }));
  const { removed, written } = after.type.rows.changedCells(before.position, after.position);
  // One statement of PostgreSQL's cannot both delete a row and write it.
  const goneCells = removed
    .filter(
      (old) => !written.some((c) => c.player === old.player && c.coordinate === old.coordinate),
    )
    .map(({ player, coordinate }) => ({ gameId, player, coordinate }));
  const writtenCells = written.map((cell) => ({ gameId, ...cell }));
  return { newPlayers, changedPlayers, gonePlayers, goneCells, writtenCells };
}

/** Each replaces its account's high score, if it is higher. */
const scoreRows = ({ game, events }: Commit) =>
  events.flatMap(({ fact, at }) =>
    (rulesOf(game).scoresIn?.(game.position, fact) ?? []).flatMap(({ seat, share }) => {
      const accountId = game.players.find((player) => player.seat === seat)?.accountId;
      return accountId === undefined ? [] : [{ accountId, share, at, game: game.config.id }];
    }),
  );

function winRows(game: Game) {
  const winner = game.players.find(({ seat }) => seat === game.result?.winner);
  if (!winner || winner.botLevel || isSandbox(game)) return [];
  return [{ accountId: winner.accountId, mode: game.config.mode, game: game.config.id }];
}

export function planOf(commit: Commit): CommitPlan {
  const { before, game, events, request } = commit;
  const { id: gameId, mode } = game.config;
  const rows = positionRows(before ?? openTable(game.type, game.config), game);
  // Spreading several objects into one is far slower than this.
  const row = Object.assign(progressRow(game), {
    caller: request?.accountId,
    request: request?.requestId,
    was_version: before?.version,
    was_deadline: before?.clock?.deadline ?? null,
  });
  if (before) rows.movedGames = [row];
  else rows.newGames = [{ ...game.config, ...row }];
  if (request) {
    const span = { gameId, afterVersion: before?.version ?? 0, eventCount: events.length };
    rows.receipts = [Object.assign(span, request)];
  }
  // A stray row at a game's next version fails every move, and must not keep it from being ended.
  rows[game.result?.reason === 'ABANDONED' ? 'replacedEvents' : 'newEvents'] = events.map((event) =>
    eventRow(gameId, event, request?.requestId ?? null),
  );
  if (rulesOf(game).scoresIn) rows.scores = scoreRows(commit);
  const ends = before !== null && !isOver(before) && isOver(game);
  if (ends) rows.newWins = winRows(game);
  return {
    rows,
    hasNewStatus: before?.status !== game.status || before.config !== game.config,
    rated: ends && isRated(game) ? { mode, finishes: finishesOf(game) } : null,
  };
}
