import { type Game, isOver, openTable } from '../../api/engine/table/game.ts';
import { finishesOf, isRated } from '../../api/engine/table/rating.ts';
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
} from '../rows.ts';
import type { Commit } from '../store.ts';
import type { Plan, Step, StepMakers } from './writer/statements.ts';

function receiptStep(make: StepMakers, { before, game, events, request }: Commit): Step | null {
  if (!request) return null;
  const { accountId, requestId, fingerprint } = request;
  const [gameId, afterVersion, eventCount] = [game.charter.id, before?.version ?? 0, events.length];
  return make.addRequest({ accountId, requestId, fingerprint, gameId, afterVersion, eventCount });
}

function addPosition(steps: Step[], make: StepMakers, before: Game, after: Game): void {
  const gameId = after.charter.id;
  const { gone, added, changed } = playerChanges(before, after);
  for (const row of gone) steps.push(make.removePlayer(row));
  for (const row of added) steps.push(make.addPlayer(row));
  for (const row of changed) steps.push(make.setPlayer(row));
  const { removed, written } = layoutOf(after).changedCells(before.position, after.position);
  for (const cell of removed) steps.push(make.removeCell({ gameId, ...cell }));
  for (const { player, coordinate, ship, shipNumber, state, step } of written) {
    steps.push(make.setCell({ gameId, player, coordinate, ship, shipNumber, state, step }));
  }
}

/** The statements that write what a commit changes, and nothing else. */
export function planOf(make: StepMakers, commit: Commit): Plan {
  const { before, game, events, request } = commit;
  const { id: gameId, mode } = game.charter;
  const receipt = receiptStep(make, commit);
  if (before === game) return { receipt, steps: [], rated: null };
  const steps = [before ? make.setProgress(progressRow(game)) : make.addGame(gameRow(game))];
  let rated = null;
  if (before && (before.status !== game.status || before.charter !== game.charter)) {
    steps.push(make.setStatus(statusRow(game)));
    const accountId = creditedWinner(game);
    if (accountId !== null) steps.push(make.addWin({ accountId, mode }));
    if (isOver(game) && isRated(game)) rated = { mode, finishes: finishesOf(game) };
  }
  const writeEvent = replacesEvents(game) ? make.replaceEvent : make.addEvent;
  for (const event of events) {
    steps.push(writeEvent(eventRow(gameId, event, request?.requestId ?? null)));
    for (const score of scoreRows(game, event)) steps.push(make.addScore(score));
  }
  addPosition(steps, make, before ?? openTable(game.charter), game);
  return { receipt, steps, rated };
}
