import type { Store } from '../store.ts';
import { accountStore } from './accounts.ts';
import { claim } from './claim.ts';
import { CommitGroup, type OnCommit } from './commit-group.ts';
import { attempt, connect } from './connection.ts';
import { gameReads } from './game-reads.ts';
import { gameWrites } from './game-writes.ts';

function open(file: string, onCommit: OnCommit | undefined): Store {
  const release = claim(file);
  try {
    const db = connect(file);
    const group = new CommitGroup(db, onCommit);
    return {
      accounts: accountStore(db, group),
      games: { ...gameReads(db), ...gameWrites(db, group) },
      probe: () => group.probe(),
      close: () =>
        attempt(() => {
          group.flush();
          db.$client.close();
          release();
        }),
    };
  } catch (error) {
    release();
    throw error;
  }
}

/** Opens the file for this process alone, creating and migrating it as needed. */
export const openSqlite = (file: string, onCommit?: OnCommit) =>
  attempt(() => open(file, onCommit));
