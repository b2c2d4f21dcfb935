import type { Store } from '../store.ts';
import { accountStore } from './accounts.ts';
import { CommitGroup } from './commit-group.ts';
import { attempt, connect } from './connection.ts';
import { gameReads } from './game-reads.ts';
import { gameWrites } from './game-writes.ts';

/** Opens the file, creating and migrating it as needed. */
export function openSqlite(file: string): Promise<Store> {
  return attempt(() => {
    const db = connect(file);
    const group = new CommitGroup(db);
    return {
      accounts: accountStore(db, group),
      games: { ...gameReads(db), ...gameWrites(db, group) },
      close: () =>
        attempt(() => {
          group.flush();
          db.$client.close();
        }),
    };
  });
}
