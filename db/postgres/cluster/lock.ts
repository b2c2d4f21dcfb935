import type { Postgres } from '../connection.ts';

/**
 * Runs `task` under an advisory lock. The transaction only holds the lock, so the task's outcome
 * stands whatever becomes of it.
 */
export async function withLock<T>(
  postgres: Postgres,
  key: string,
  task: () => Promise<T>,
): Promise<T> {
  let outcome: Promise<T> | undefined;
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
}
