import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { type Connection, openConnection } from './connection.ts';
import { MIGRATIONS } from './files/recognize.ts';

/** Opens the file, and brings its tables up to this release's. */
export function connect(file: string): Connection {
  const db = openConnection(file);
  try {
    // A migration that rebuilds a table would otherwise take the rows that refer to it along.
    db.$client.pragma('foreign_keys = OFF');
    migrate(db, MIGRATIONS);
    db.$client.pragma('foreign_keys = ON');
    return db;
  } catch (error) {
    db.$client.close();
    throw error;
  }
}
