import { existsSync, realpathSync } from 'node:fs';
import Database from 'better-sqlite3';
import { fromNewerRelease, UnfitDatabase } from '../../errors.ts';
import { recognize } from './recognize.ts';

/**
 * Makes this process the file's only server, and returns a function that unlocks it. The lock is on
 * a file beside the database, so that backups and `sqlite3` can still read. The system drops it
 * when the process dies.
 */
export function lockFile(named: string): () => void {
  if (named === ':memory:') return () => undefined;
  const file = existsSync(named) ? realpathSync(named) : named;
  if (recognize(file) === 'newer') throw fromNewerRelease();
  const lock = new Database(`${file}-lock`, { timeout: 0 });
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new UnfitDatabase('another server is using it', 'stop that one, or name another file');
  }
  return () => lock.close();
}
