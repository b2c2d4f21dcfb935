// Folds the journal of a server that did not stop in order, or of a copy made while it ran.
import { eq } from 'drizzle-orm';
import type { GameTypes } from '../../../api/engine/game-type.ts';
import { evolve } from '../../../api/engine/table/evolve.ts';
import { planOfFold } from '../../commit-plan.ts';
import { isOutage } from '../../errors.ts';
import { gameFrom } from '../../rows.ts';
import { type Connection, failureFrom } from '../connection.ts';
import { board, gameStatus, players } from '../tables.ts';
import { stepMaker, stepRunner } from '../writer/statements.ts';
import { entryWriter } from './entry-writer.ts';
import { type Entry, journal } from './table.ts';

/** By game, and then by the version that they follow. Of two, the first was never answered. */
function indexed(entries: readonly Entry[]) {
  const games = new Map<string, Map<number, Entry>>();
  for (const entry of entries) {
    const byVersion = games.get(entry.gameId) ?? new Map<number, Entry>();
    games.set(entry.gameId, byVersion.set(entry.afterVersion, entry));
  }
  return games;
}

function entriesFrom(version: number, byVersion: ReadonlyMap<number, Entry>): Entry[] {
  const entries = [];
  for (let next; (next = byVersion.get(version)); version += next.events.length) entries.push(next);
  return entries;
}

/**
 * Needs the database to itself. Gives the games that it could not fold, as when their plug-in is
 * missing, each id with its mode. Their moves stay in the journal.
 */
export function foldJournal(db: Connection, types: GameTypes): Map<string, string> {
  const rows = db.select().from(journal).orderBy(journal.id).all();
  if (rows.length === 0) return new Map();
  const [stepsOf, run, writeEntry] = [stepMaker(db), stepRunner(db), entryWriter(db)];

  const foldGame = db.$client.transaction(
    (row: typeof gameStatus.$inferSelect, entries: readonly Entry[]) => {
      const seated = db.select().from(players).where(eq(players.gameId, row.id));
      const cells = db.select().from(board).where(eq(board.gameId, row.id));
      const folded = gameFrom(types, {
        row,
        seated: seated.orderBy(players.seat).all(),
        cells: cells.orderBy(board.player, board.coordinate).all(),
      });
      run(
        stepsOf(planOfFold(folded, entries.flatMap(({ events }) => events).reduce(evolve, folded))),
      );
      entries.forEach(writeEntry);
    },
  );

  const foldAll = db.$client.transaction(() => {
    const [kept, modes] = [[] as Entry[], new Map<string, string>()];
    for (const [gameId, byVersion] of indexed(rows.flatMap(({ entries }) => entries))) {
      const row = db.select().from(gameStatus).where(eq(gameStatus.id, gameId)).get();
      const entries = row?.status === 'STARTED' ? entriesFrom(row.version, byVersion) : [];
      if (!row || entries.length === 0) continue;
      try {
        foldGame(row, entries);
      } catch (error) {
        if (isOutage(failureFrom(error))) throw error;
        kept.push(...entries);
        modes.set(gameId, row.mode);
      }
    }
    db.delete(journal).run();
    if (kept.length > 0) db.insert(journal).values({ entries: kept }).run();
    return modes;
  });
  return foldAll.immediate();
}
