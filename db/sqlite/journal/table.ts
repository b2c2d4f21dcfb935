import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { GameEvent } from '../../../api/engine/table/facts.ts';
import type { Request } from '../../store.ts';

/** One move. This is a stored format: a later release must be able to fold it. */
export interface Entry {
  readonly gameId: string;
  /** The game's version before the move. */
  readonly afterVersion: number;
  readonly events: readonly GameEvent[];
  readonly request: Request | null;
}

/** Moves that are stored, and may not be in the other tables yet. PostgreSQL has no such table. */
export const journal = sqliteTable('journal', {
  id: integer('id').primaryKey(),
  entries: text('entries', { mode: 'json' }).$type<readonly Entry[]>().notNull(),
});
