import type { Store } from '../store.ts';
import { accountReads } from './accounts.ts';
import { claim } from './claim.ts';
import type { OnCommit } from './commit-group.ts';
import { attempt } from './connection.ts';
import { gameReads } from './game-reads.ts';
import { connect } from './migrate.ts';
import { planOf } from './plan.ts';
import { scribeFor } from './scribe.ts';
import { stepMakers } from './steps.ts';
import { writesOn } from './writes.ts';

interface Options {
  readonly onCommit?: OnCommit;
  /** Whether to write on another thread. A database in memory cannot, and has no disk to wait for. */
  readonly hasScribe?: boolean;
}

function open(file: string, { onCommit, hasScribe }: Options): Store {
  const release = claim(file);
  try {
    const db = connect(file);
    const make = stepMakers(db);
    const { carryOut, restartClocks, probe, close, ...accountWrites } =
      hasScribe && !db.$client.memory ? scribeFor(file, onCommit) : writesOn(db, onCommit);
    return {
      accounts: { ...accountReads(db), ...accountWrites },
      games: {
        ...gameReads(db),
        commit: (commit) => carryOut(planOf(make, commit)),
        restartClocks,
      },
      probe,
      async close() {
        await close();
        // The last connection to close folds the log into the database.
        await attempt(() => db.$client.close());
        release();
      },
    };
  } catch (error) {
    release();
    throw error;
  }
}

/** Opens the file for this process alone, creating and migrating it as needed. */
export const openSqlite = (file: string, options: Options = {}) =>
  attempt(() => open(file, options));
