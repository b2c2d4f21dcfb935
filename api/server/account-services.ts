import type { Logger } from 'pino';
import { StoreFailure } from '../../db/errors.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Cleanup, USUAL_DAYS } from '../accounts/cleanup.ts';
import { fillSkeletons } from '../accounts/name-registry.ts';
import { Operator } from '../accounts/operator.ts';
import { Renames } from '../accounts/renames.ts';
import { Sessions } from '../accounts/sessions.ts';
import { BackgroundJobs } from '../concurrency/background-jobs.ts';
import type { Limits } from '../limits/limits.ts';
import { Throttle } from '../limits/throttle.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Backend } from './backend.ts';

export interface AccountOptions {
  readonly tokenDays?: number;
  readonly guestDays?: number;
  readonly adminToken?: string;
}

interface Dependencies {
  readonly limits: Limits;
  readonly log: Logger;
  /** Called with each deleted account, before it leaves its games. It may be called again. */
  readonly onDeleted: (accountId: string) => Promise<void>;
}

const HOUR_MS = 60 * 60_000;

/** All that looks after accounts, and what runs by itself for them. */
export function accountServices(
  {
    tokenDays = USUAL_DAYS.tokenDays,
    guestDays = USUAL_DAYS.guestDays,
    adminToken,
  }: AccountOptions,
  { store: { accounts: store }, cluster }: Backend,
  { time, moderation }: Runtime,
  { limits, log, onDeleted }: Dependencies,
) {
  const jobs = new BackgroundJobs(time, (err) => {
    if (!(err instanceof StoreFailure)) log.error({ err }, 'Could not keep up with the accounts');
  });
  const sessions = new Sessions(store, tokenDays, cluster, jobs);
  const accounts = new Accounts(store, sessions, limits, cluster.counters);
  const renames = new Renames({
    store,
    sessions,
    games: moderation,
    onDeleted,
    cluster,
    time,
    jobs,
  });
  const operator = new Operator(adminToken, {
    accounts,
    names: store,
    renames,
    abortGame: moderation.abort,
    wrongTokens: new Throttle(cluster.counters, limits, 'failedAdminTokens'),
    log,
  });
  const cleanup = new Cleanup(store, sessions, {
    guestDays,
    onCleared: (counts) => {
      log.info(counts, 'Cleared away idle guests and expired tokens');
    },
    report: (err) => {
      log.error({ err }, 'Could not clear away guests and tokens');
    },
  });
  void jobs.run('', () => renames.resume());
  // During an upgrade, nodes of the earlier release still add accounts without skeletons.
  jobs.every(HOUR_MS, () => fillSkeletons(store).then(() => renames.resume()));

  return {
    services: { sessions, accounts, renames, operator },
    async stop() {
      await Promise.all([cleanup.stop(), jobs.stop()]);
      renames.stop();
    },
  };
}
