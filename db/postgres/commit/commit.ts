import { planOf } from '../../commit-plan.ts';
import { CommitConflict, DuplicateKey } from '../../errors.ts';
import type { Commit, GameStore } from '../../store.ts';
import type { Postgres, Session } from '../connection.ts';
import { CommitGroup } from './commit-group.ts';
import { rate } from './ratings.ts';
import { write } from './statement.ts';

/** Runs one write to the database, and reports on how it went. */
export type Timed = <T>(write: () => Promise<T>) => Promise<T>;

export function committer(
  postgres: Postgres,
  forMoves: Session,
  timed: Timed,
  receipt: GameStore['receipt'],
): GameStore['commit'] {
  const group = new CommitGroup((all) => timed(() => write(forMoves, all)));

  function store(commit: Commit): Promise<boolean> {
    const plan = planOf(commit);
    const { rated } = plan;
    if (!rated) return group.write(commit.game.config.id, plan);
    return timed(() =>
      postgres.transaction(async (session) => {
        const isStored = (await write(session, [plan])).size > 0;
        if (isStored) await rate(session, rated);
        return isStored;
      }),
    );
  }

  return async (commit) => {
    let failure: Error | undefined;
    try {
      if (await store(commit)) return true;
    } catch (error) {
      if (!(error instanceof DuplicateKey)) throw error;
      failure = error;
    }
    // A second look, since the statement cannot see the call of a commit that it waited for.
    const { request } = commit;
    if (request && (await receipt(request.accountId, request.requestId))) return false;
    throw failure ?? new CommitConflict('The game has changed since it was read.');
  };
}
