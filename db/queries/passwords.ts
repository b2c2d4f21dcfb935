import { and, eq, sql } from 'drizzle-orm';
import type { PasswordStore } from '../store.ts';
import { accountRows, tokenHashesIn, unlessConflict } from './account-rows.ts';
import { type Dialect, required } from './dialect.ts';

export function passwordQueries(dialect: Dialect): PasswordStore {
  const { db, prepare, write } = dialect;
  const { accounts, resetCodes } = dialect.tables;
  const { isLive, addToken, removeTokens } = accountRows(dialect);
  const byCode = prepare(
    db
      .select()
      .from(resetCodes)
      .where(eq(resetCodes.hash, sql.placeholder('hash'))),
  );

  return {
    resetCode: async (hash) => (await byCode({ hash }))[0] ?? null,

    async putResetCode(code) {
      const replacing = { target: resetCodes.accountId, set: code };
      await write([db.insert(resetCodes).values(code).onConflictDoUpdate(replacing).toSQL()]);
    },

    async setPassword(passwordHash, token, proof) {
      const { accountId } = token;
      const hadOldOne = 'oldHash' in proof ? eq(accounts.passwordHash, proof.oldHash) : undefined;
      const change = db
        .update(accounts)
        .set({ passwordHash, retryKey: null })
        .where(and(eq(accounts.id, accountId), isLive, hadOldOne));
      const spendCode =
        'codeHash' in proof
          ? required(db.delete(resetCodes).where(eq(resetCodes.hash, proof.codeHash)))
          : db.delete(resetCodes).where(eq(resetCodes.accountId, accountId)).toSQL();
      const revoke = removeTokens(accountId, 'keptToken' in proof ? proof.keptToken : undefined);
      const written = await unlessConflict(
        write([required(change), spendCode, revoke, addToken(token)]),
      );
      return written && tokenHashesIn(written[2]);
    },
  };
}
