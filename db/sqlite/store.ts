import type { GameTypes } from '../../api/engine/game-type.ts';
import type { Cluster } from '../cluster.ts';
import { StoreFailure } from '../errors.ts';
import { accountStore } from '../queries/accounts.ts';
import { exportStore } from '../queries/exports.ts';
import { gameReads } from '../queries/games.ts';
import { tournamentStore } from '../queries/tournaments.ts';
import type { Store } from '../store.ts';
import { attempt } from './connection.ts';
import { sqliteDialect } from './dialect.ts';
import { lockFile } from './files/file-lock.ts';
import { JournaledGames, type JournalOptions } from './journal/journaled-games.ts';
import { foldJournal } from './journal/recovery.ts';
import { connect } from './migrate.ts';
import { restartClocks } from './restart-clocks.ts';
import { stepMaker } from './writer/statements.ts';
import { writerThread } from './writer/thread-client.ts';
import { type WriterListeners, writerOn } from './writer/writer.ts';

interface SqliteStore extends Store {
  readonly restartClocks: Cluster['recover'];
}

interface Options extends Partial<WriterListeners> {
  /** A database in memory cannot have one, and has no disk to wait for. */
  readonly hasWriterThread?: boolean;
  readonly journal?: JournalOptions;
}

function open(file: string, types: GameTypes, options: Options): SqliteStore {
  const unlock = lockFile(file);
  // After the files are lost, reads could mix the pages of two databases.
  let failure: StoreFailure | undefined;
  const listeners: WriterListeners = {
    onTransaction: options.onTransaction,
    onFileEvent(event) {
      if (event.type === 'lost') failure = new StoreFailure(event.reason);
      options.onFileEvent?.(event);
    },
  };
  try {
    const db = connect(file);
    const leftBehind = new Set(foldJournal(db, types).keys());
    const isThreaded = options.hasWriterThread && !db.$client.memory;
    const writer = isThreaded ? writerThread(file, listeners) : writerOn(db, listeners);
    const dialect = sqliteDialect(db, writer.write, () => {
      if (failure) throw failure;
    });
    const games = new JournaledGames(
      gameReads(dialect, types),
      writer,
      stepMaker(db),
      leftBehind,
      options.journal,
    );
    return {
      accounts: accountStore(dialect),
      games: games.store,
      tournaments: tournamentStore(dialect, types),
      exports: exportStore(dialect, types),
      restartClocks: (now) => restartClocks(dialect, now),
      probe: writer.probe,
      async close() {
        await games.close();
        if (isThreaded) {
          // The thread closes last, since it knows whether the log may be copied into the database.
          await writer.probe().catch(() => undefined);
          db.$client.close();
        }
        failure ??= new StoreFailure('The database is closed.');
        await writer.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Opens the file for this process alone, creating and migrating it as needed. */
export const openSqlite = (file: string, types: GameTypes, options: Options = {}) =>
  attempt(() => open(file, types, options));
