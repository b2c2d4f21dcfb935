import type { Coordination } from '../../cluster.ts';
import type { Postgres } from '../connection.ts';
import { catchingUp } from './catch-up.ts';
import { overdue } from './overdue.ts';
import { PostgresPresence } from './membership.ts';

export function coordinationOn(postgres: Postgres, url: string): Coordination {
  return {
    ...catchingUp(postgres),
    ...overdue(postgres),
    presence: new PostgresPresence(url),

    /** The transaction only holds the lock, and the task's outcome stands whatever becomes of it. */
    async alone(key, task) {
      let outcome: ReturnType<typeof task> | undefined;
      const begin = () => (outcome ??= task());
      try {
        await postgres.transaction(async ({ query }) => {
          await query('select pg_advisory_xact_lock(2, hashtext($1))', [key]);
          await Promise.allSettled([begin()]);
        });
      } catch (failure) {
        if (!outcome) throw failure;
      }
      return begin();
    },
  };
}
