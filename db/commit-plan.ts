// The one place that works out which rows a commit changes. Each database only writes them.
import type { Mode } from '../api/engine/game-type.ts';
import {
  type Game,
  isOver,
  isSandbox,
  openInvitations,
  openTable,
  rulesOf,
} from '../api/engine/table/game.ts';
import { type Finish, finishesOf, isRated } from '../api/engine/table/rating.ts';
import { eventRow, playerRow, progressRow, receiptRow, recordingRow } from './rows.ts';
import type { Commit } from './store.ts';

/** What can be done with a row, in an order that keeps the foreign keys. */
export const ROW_CHANGES = [
  ...(['receipts', 'newGames', 'movedGames', 'newEvents', 'replacedEvents'] as const),
  ...(['gonePlayers', 'newPlayers', 'changedPlayers', 'goneCells', 'writtenCells'] as const),
  ...(['newWins', 'scores', 'goneInvitations', 'newInvitations', 'recordingParts'] as const),
];

export type RowChange = (typeof ROW_CHANGES)[number];

export interface CommitPlan {
  readonly rows: Partial<Record<RowChange, readonly object[]>>;
  /** Whether the status, the result, the host or the kept seats change. */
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

function invitationRows({ before, game }: Commit): CommitPlan['rows'] {
  const invited = (one: Game | null) =>
    new Set(one ? openInvitations(one).map((kept) => kept.accountId) : []);
  const [earlier, later] = [invited(before), invited(game)];
  const rowsFor = (some: Set<string>, others: Set<string>) =>
    [...some]
      .filter((id) => !others.has(id))
      .map((accountId) => ({ accountId, gameId: game.config.id }));
  return { goneInvitations: rowsFor(earlier, later), newInvitations: rowsFor(later, earlier) };
}

/** `stored` is the game as its rows have it, if some of its moves are only in a journal so far. */
export function planOf(commit: Commit, stored = commit.before): CommitPlan {
  const { before, game, events, request } = commit;
  const { id: gameId, mode } = game.config;
  const rows = positionRows(stored ?? openTable(game.type, game.config), game);
  // Spreading several objects into one is far slower than this.
  const row = Object.assign(progressRow(game), {
    caller: request?.accountId,
    request: request?.requestId,
    was_version: stored?.version,
    was_deadline: stored?.clock?.deadline ?? null,
  });
  if (before) rows.movedGames = [row];
  else rows.newGames = [{ ...game.config, ...row }];
  if (request) rows.receipts = [receiptRow(request, gameId, before?.version ?? 0, events.length)];
  // A stray row at a game's next version fails every move, and must not keep it from being ended.
  rows[game.result?.reason === 'ABANDONED' ? 'replacedEvents' : 'newEvents'] = events.map((event) =>
    eventRow(gameId, event, request?.requestId ?? null),
  );
  if (game.config.keptSeats.length > 0) Object.assign(rows, invitationRows(commit));
  if (rulesOf(game).scoresIn) rows.scores = scoreRows(commit);
  if (commit.recording) {
    rows.recordingParts = commit.recording.map((part) => recordingRow(gameId, part));
  }
  const ends = before !== null && !isOver(before) && isOver(game);
  if (ends) rows.newWins = winRows(game);
  return {
    rows,
    hasNewStatus: before?.status !== game.status || before.config !== game.config,
    rated: ends && isRated(game) ? { mode, finishes: finishesOf(game) } : null,
  };
}

/** Brings a running game's position from one version to a later one, without the events between. */
export const planOfFold = (stored: Game, game: Game) =>
  planOf({ before: stored, game, events: [], request: null });
