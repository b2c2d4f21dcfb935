import { desc, eq, lt, sql } from 'drizzle-orm';
import { recordingFrom, recordingRow } from '../rows.ts';
import type { RecordingStore } from '../store.ts';
import type { Dialect } from './dialect.ts';

export function recordingQueries({ db, tables, prepare, write }: Dialect): RecordingStore {
  const { recordings } = tables;
  const { gameId, part, rules, ticks } = recordings;
  const isOfGame = eq(gameId, sql.placeholder('id'));
  const parts = prepare(db.select().from(recordings).where(isOfGame).orderBy(part));
  const last = prepare(
    db.select({ rules, ticks }).from(recordings).where(isOfGame).orderBy(desc(part)).limit(1),
  );

  return {
    recording: async (id) => recordingFrom(await parts({ id })),
    recordingHead: async (id) => (await last({ id }))[0] ?? null,
    async saveRecording(id, recording) {
      const row = recordingRow(id, { part: 0, ...recording });
      const upsert = db
        .insert(recordings)
        .values(row)
        .onConflictDoUpdate({
          target: [gameId, part],
          set: { ticks: sql`excluded.ticks`, inputs: sql`excluded.inputs` },
          // This write can be overtaken by the commit that ends the round.
          setWhere: lt(ticks, row.ticks),
        });
      await write([upsert.toSQL()]);
    },
  };
}
