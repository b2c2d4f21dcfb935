import { getTableName, ne } from 'drizzle-orm';
import type { GameTypes } from '../../api/engine/game-type.ts';
import { UnfitDatabase } from '../errors.ts';
import type { Session } from '../postgres/connection.ts';
import { migrate } from '../postgres/migrate.ts';
import { recordsOf } from '../postgres/records.ts';
import * as target from '../postgres/tables.ts';
import * as original from '../sqlite/tables.ts';
import { Source } from './source.ts';

export { SourceFailure } from './source.ts';

/** Each comes after those that it refers to. */
export const TABLES = [
  ...(['accounts', 'tokens', 'gameStatus', 'players', 'board', 'events'] as const),
  ...(['requests', 'wins', 'ratings', 'highScores'] as const),
  ...(['resetCodes', 'blocks', 'invitations', 'recordings'] as const),
  ...(['tournaments', 'entrants', 'pairings', 'results'] as const),
];

export type Counts = ReadonlyMap<string, number>;

interface Watcher {
  readonly onProgress?: (copied: number, total: number) => void;
  readonly signal?: AbortSignal;
}

async function takeOver({ db, query }: Session): Promise<void> {
  const { accounts, gameStatus, pulse } = target;
  const refuseData = async () => {
    const people = db.select().from(accounts).where(ne(accounts.kind, 'HOUSE_BOT')).limit(1);
    if ((await people).length + (await db.select().from(gameStatus).limit(1)).length === 0) return;
    throw new UnfitDatabase('it already holds accounts or games', 'name an empty database');
  };
  // Before the lock, so that a mistaken URL does not hold up the play on it.
  await refuseData();
  await query(`lock table ${Object.values(target).map(getTableName).join()} in exclusive mode`);
  await refuseData();
  // The house bots come from the file, and the time until a node starts is an outage.
  await db.delete(accounts);
  await db.delete(pulse);
}

async function fill(session: Session, source: Source, counts: Counts, watcher: Watcher) {
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  let copied = 0;
  watcher.onProgress?.(copied, total);
  for (const key of TABLES) {
    const name = getTableName(target[key]);
    const { insert, encode } = recordsOf(target[key]);
    for (const batch of source.batches(original[key])) {
      await session.query(insert('$1'), [encode(batch)]);
      watcher.onProgress?.((copied += batch.length), total);
    }
    const arrived = await session.db.$count(target[key]);
    if (arrived !== counts.get(name)) {
      const reason = `${name} would have ${arrived} rows, and not ${counts.get(name) ?? 0}`;
      throw new UnfitDatabase(reason, 'check both databases');
    }
    await session.query(`analyze ${name}`);
  }
}

/** Copies a whole installation in one transaction, and gives the number of rows by table. */
export async function copy(
  file: string,
  url: string,
  types: GameTypes,
  watcher: Watcher = {},
): Promise<Counts> {
  const source = new Source(file, types);
  try {
    const tables = TABLES.map((key) => original[key]);
    const counts = new Map(tables.map((table) => [getTableName(table), source.count(table)]));
    const work = async (session: Session) => {
      await takeOver(session);
      await fill(session, source, counts, watcher);
    };
    await migrate(url, work, watcher.signal);
    return counts;
  } finally {
    source.close();
  }
}
