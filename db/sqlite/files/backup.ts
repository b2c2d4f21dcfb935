import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { GameTypes } from '../../../api/engine/game-type.ts';
import { UnfitDatabase } from '../../errors.ts';
import { foldJournal } from '../journal/recovery.ts';
import { isUpToDate, openToRead, recognize } from './recognize.ts';

function using<T>(sqlite: Database.Database, work: (sqlite: Database.Database) => T): T {
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

function sync(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function checked(copy: Database.Database): { games: number; accounts: number } {
  if (copy.pragma('quick_check', { simple: true }) !== 'ok') {
    throw new UnfitDatabase('the copy is damaged', 'check the disk and the database');
  }
  const count = (rows: string) =>
    Number(copy.prepare(`select count(*) from ${rows}`).pluck().get());
  return { games: count('game_status'), accounts: count("accounts where kind <> 'HOUSE_BOT'") };
}

/**
 * Copies the database as of one instant, while a server may go on writing. The target appears only
 * once it is whole and on disk. The last moves of games other than `types` stay in its journal.
 */
export function backUp(file: string, target: string, types: GameTypes = new GameTypes([])) {
  if (recognize(file) === 'blank') {
    throw new UnfitDatabase('it is missing or empty', "name the server's file with --database");
  }
  // SQLite would apply an old database's log to the copy.
  const obstacle = [target, `${target}-wal`].find((each) => existsSync(each));
  if (obstacle) throw new UnfitDatabase(`${obstacle} exists`, 'name a new file for the copy');
  if (!existsSync(dirname(target))) {
    throw new UnfitDatabase(`there is no folder ${dirname(target)}`, 'make it first');
  }
  const partial = `${target}.${process.pid}.partial`;
  // It holds seeds and password hashes, so it is no more readable than the original.
  closeSync(openSync(partial, 'wx', (statSync(file).mode & 0o777) | 0o600));
  try {
    using(openToRead(realpathSync(file)), (source) => source.prepare('vacuum into ?').run(partial));
    const contents = using(new Database(partial), (copy) => {
      if (isUpToDate(copy)) foldJournal(drizzle(copy), types);
      return checked(copy);
    });
    // Windows flushes only what is open for writing, and so never a folder.
    sync(partial, 'r+');
    renameSync(partial, target);
    if (process.platform !== 'win32') sync(dirname(target), 'r');
    return contents;
  } finally {
    rmSync(partial, { force: true });
  }
}
