import { desc, eq, sql } from 'drizzle-orm';
import type { Game } from '../../../api/engine/table/game.ts';
import { finishesOf } from '../../../api/engine/table/rating.ts';
import { skillsAfter } from '../../ratings.ts';
import type { GameStore } from '../../store.ts';
import { attempt, type Session } from '../connection.ts';
import { recordsOf } from '../records.ts';
import { ratings } from '../tables.ts';

export function ratingReads({ db }: Session): Pick<GameStore, 'leaderboard' | 'ratingsOf'> {
  const leaders = db
    .select()
    .from(ratings)
    .where(eq(ratings.mode, sql.placeholder('mode')))
    .orderBy(desc(ratings.rating), ratings.accountId)
    .limit(sql.placeholder('limit'))
    .prepare('leaderboard');
  const own = db
    .select()
    .from(ratings)
    .where(eq(ratings.accountId, sql.placeholder('accountId')))
    .orderBy(ratings.mode)
    .prepare('ratings_of');
  return {
    leaderboard: (mode, limit) => attempt(() => leaders.execute({ mode, limit })),
    ratingsOf: (accountId) => attempt(() => own.execute({ accountId })),
  };
}

const records = recordsOf(ratings);

const RATE = {
  name: 'rate',
  text: `update ratings old
    set (mu, sigma, rating, games, wins) = (r.mu, r.sigma, r.rating, r.games, r.wins)
    from ${records.from('$1')} where (old.account, old.mode) = (r.account, r.mode)`,
};

/**
 * Within the transaction that ends a game. The rows are locked in the order of their accounts, so
 * games that end together build on each other. A newcomer gets a blank row, to have one to lock.
 */
export async function rate({ db, query }: Session, ended: Game): Promise<void> {
  const { mode } = ended.charter;
  const finishes = finishesOf(ended);
  const ids = [...new Set(finishes.map(({ accountId }) => accountId))].sort();
  const blank = { mode, mu: 0, sigma: 0, rating: 0, games: 0, wins: 0 };
  const held = await db
    .insert(ratings)
    .values(ids.map((accountId) => ({ ...blank, accountId })))
    .onConflictDoUpdate({ target: [ratings.accountId, ratings.mode], set: { mode } })
    .returning();
  const skills = skillsAfter(finishes, (id) =>
    held.find(({ accountId, games }) => accountId === id && games > 0),
  );
  await query(RATE, [records.encode(skills.map((skill) => ({ ...skill, mode })))]);
}
