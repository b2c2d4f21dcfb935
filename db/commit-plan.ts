import { isOver, openTable } from '../api/engine/table/game.ts';
import {
  creditedWinner,
  eventRow,
  gameRow,
  layoutOf,
  playerChanges,
  progressRow,
  replacesEvents,
  scoreRows,
  statusRow,
} from './rows.ts';
import type { Commit } from './store.ts';

const noChanges = () => ({
  newGames: [] as object[],
  movedGames: [] as object[],
  receipts: [] as object[],
  newEvents: [] as object[],
  newPlayers: [] as object[],
  changedPlayers: [] as object[],
  gonePlayers: [] as object[],
  writtenCells: [] as object[],
  goneCells: [] as object[],
  newWins: [] as object[],
  scores: [] as object[],
  replacedEvents: [] as object[],
});

/** The rows that a commit writes, by what is done with them. */
export type Changes = ReturnType<typeof noChanges>;

export const endsGame = ({ before, game }: Commit) =>
  before !== null && !isOver(before) && isOver(game);

export function changesOf(commit: Commit): Changes {
  const { before, game, events, request } = commit;
  const { id: gameId, mode } = game.charter;
  const changes = noChanges();
  const call = { caller: request?.accountId, request: request?.requestId };
  if (before) {
    const expected = { was_version: before.version, was_deadline: before.clock?.deadline };
    // Spreading several objects into one is far slower.
    changes.movedGames.push(Object.assign(progressRow(game), statusRow(game), expected, call));
  } else {
    changes.newGames.push({ ...gameRow(game), ...call });
  }
  if (request) {
    const span = { gameId, afterVersion: before?.version ?? 0, eventCount: events.length };
    changes.receipts.push(Object.assign(span, request));
  }
  const eventRows = replacesEvents(game) ? changes.replacedEvents : changes.newEvents;
  for (const event of events) {
    eventRows.push(eventRow(gameId, event, request?.requestId ?? null));
    for (const score of scoreRows(game, event)) changes.scores.push({ ...score, game: gameId });
  }
  const winnerId = endsGame(commit) ? creditedWinner(game) : null;
  if (winnerId !== null) changes.newWins.push({ accountId: winnerId, mode, game: gameId });

  const earlier = before ?? openTable(game.charter);
  const { gone, added, changed } = playerChanges(earlier, game);
  changes.gonePlayers = gone;
  changes.newPlayers = added;
  changes.changedPlayers = changed;
  const { removed, written } = layoutOf(game).changedCells(earlier.position, game.position);
  for (const cell of written) changes.writtenCells.push({ gameId, ...cell });
  for (const { player, coordinate } of removed) {
    // One statement cannot both delete a row and write it.
    if (written.some((cell) => cell.player === player && cell.coordinate === coordinate)) continue;
    changes.goneCells.push({ gameId, player, coordinate });
  }
  return changes;
}
