import type { CommitPlan } from '../../commit-plan.ts';
import { CHANGING_COLUMNS, standingsAfter } from '../../ratings.ts';
import type { Session } from '../connection.ts';
import { recordsOf } from '../records.ts';
import { ratings } from '../tables.ts';

const records = recordsOf(ratings);
const assignments = CHANGING_COLUMNS.map((key) => `${ratings[key].name} = r.${ratings[key].name}`);

const RATE = {
  name: 'rate',
  text: `update ratings old set ${assignments.join()}
    from ${records.from('$1')} where (old.account, old.mode) = (r.account, r.mode)`,
};

/**
 * Within the transaction that ends a game. The rows are locked in the order of their accounts, so
 * games that end together build on each other. A newcomer gets a blank row, to have one to lock.
 */
export async function rate(
  { db, query }: Session,
  { mode, finishes }: NonNullable<CommitPlan['rated']>,
): Promise<void> {
  const ids = [...new Set(finishes.map(({ accountId }) => accountId))].sort();
  const blank = { mode, mu: 0, sigma: 0, rating: 0, games: 0, wins: 0 };
  const held = await db
    .insert(ratings)
    .values(ids.map((accountId) => ({ ...blank, accountId })))
    .onConflictDoUpdate({ target: [ratings.accountId, ratings.mode], set: { mode } })
    .returning();
  const standings = standingsAfter(finishes, (id) =>
    held.find(({ accountId, games }) => accountId === id && games > 0),
  );
  await query(RATE, [records.encode(standings.map((standing) => ({ ...standing, mode })))]);
}
