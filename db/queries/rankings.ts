import {
  aliasedTable,
  and,
  count,
  desc,
  eq,
  exists,
  gt,
  isNull,
  type SQL,
  sql,
  type SQLWrapper,
} from 'drizzle-orm';
import { deviationOf, GAMES_TO_ESTABLISH } from '../ratings.ts';
import type { RankingStore, Rating } from '../store.ts';
import { type Dialect, LIMIT, type Values } from './dialect.ts';

const given = sql.placeholder;

/** With a parameter in place of the number, the partial index would not be used. */
const isEstablished = ({ qualifyingGames }: { qualifyingGames: SQLWrapper }) =>
  sql`${qualifyingGames} >= ${sql.raw(String(GAMES_TO_ESTABLISH))}`;

export function rankingQueries({ db, prepare, tables }: Dialect): RankingStore {
  const { accounts, highScores, ratings } = tables;

  /** A game that an account left by being deleted may end, and rate it, much later. */
  const isLive = (accountId: SQLWrapper) =>
    exists(
      db
        .select({ id: accounts.id })
        .from(accounts)
        .where(and(eq(accounts.id, accountId), isNull(accounts.deletedAt))),
    );

  const better = aliasedTable(ratings, 'better');
  const ahead = db
    .select({ all: count() })
    .from(better)
    .where(
      and(
        eq(better.mode, ratings.mode),
        gt(better.rating, ratings.rating),
        isEstablished(better),
        isLive(better.accountId),
      ),
    );
  const rank = sql`case when ${isEstablished(ratings)} then 1 + ${ahead} end`;

  const ratingsWhere = (...conditions: SQL[]) => {
    const { accountId, mode, rating, games, wins, sigma, qualifyingGames } = ratings;
    return db
      .select({
        accountId,
        mode,
        rating,
        games,
        wins,
        sigma,
        qualifyingGames,
        rank: rank.mapWith(Number),
      })
      .from(ratings)
      .where(and(...conditions, isLive(accountId)));
  };
  const leaders = (...conditions: SQL[]) =>
    prepare(
      ratingsWhere(eq(ratings.mode, given('mode')), ...conditions)
        .orderBy(desc(ratings.rating), ratings.accountId)
        .limit(LIMIT),
    );
  const [ofAll, ofEstablished] = [leaders(), leaders(isEstablished(ratings))];
  const ofAccount = prepare(
    ratingsWhere(eq(ratings.accountId, given('accountId'))).orderBy(ratings.mode),
  );

  const read = async (query: typeof ofAll, values: Values): Promise<Rating[]> =>
    (await query(values)).map(({ sigma, qualifyingGames, ...rest }) => ({
      ...rest,
      deviation: deviationOf(sigma),
      gamesToEstablish: Math.max(0, GAMES_TO_ESTABLISH - qualifyingGames),
    }));

  const scores = (...conditions: SQL[]) =>
    db
      .select()
      .from(highScores)
      .where(and(...conditions, isLive(highScores.accountId)));
  const bestScores = prepare(scores().orderBy(desc(highScores.share), highScores.at).limit(LIMIT));
  const scoreOf = prepare(scores(eq(highScores.accountId, given('accountId'))));

  return {
    leaderboard: (mode, limit, establishedOnly) =>
      read(establishedOnly ? ofEstablished : ofAll, { mode, limit }),
    ratingsOf: (accountId) => read(ofAccount, { accountId }),
    highScores: (limit) => bestScores({ limit }),
    highScoreOf: async (accountId) => (await scoreOf({ accountId }))[0] ?? null,
  };
}
