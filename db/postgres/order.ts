import { sql, type SQLWrapper } from 'drizzle-orm';

/**
 * A game's id, as the indexes for listings have it. The order is the primary key's, but PostgreSQL
 * does not know that. Else it would walk all games by their key, expecting a few matches soon.
 */
export const byAge = (column: SQLWrapper) => sql`${column} COLLATE "POSIX"`;
