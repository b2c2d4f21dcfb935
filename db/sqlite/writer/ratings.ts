import { and, eq, sql } from 'drizzle-orm';
import type { Mode } from '../../../api/engine/game-type.ts';
import type { Finish } from '../../../api/engine/table/rating.ts';
import { CHANGING_COLUMNS, standingsAfter } from '../../ratings.ts';
import { type Connection, excluded, placeholders } from '../connection.ts';
import { ratings } from '../tables.ts';

const ofAccount = eq(ratings.accountId, sql.placeholder('accountId'));
const ofMode = eq(ratings.mode, sql.placeholder('mode'));

/** It reads the ratings inside the transaction, so games that end together build on each other. */
export function ratingWriter(db: Connection): (mode: Mode, finishes: readonly Finish[]) => void {
  const read = db.select().from(ratings).where(and(ofAccount, ofMode)).prepare();
  const write = db
    .insert(ratings)
    .values(placeholders(['accountId', 'mode', ...CHANGING_COLUMNS]))
    .onConflictDoUpdate({
      target: [ratings.accountId, ratings.mode],
      set: excluded(ratings, CHANGING_COLUMNS),
    })
    .prepare();
  return (mode, finishes) => {
    const standings = standingsAfter(finishes, (accountId) => read.get({ accountId, mode }));
    for (const standing of standings) write.run({ ...standing, mode });
  };
}
