import type { Logger } from 'pino';
import type { Commit, Store } from '../../db/store.ts';
import { namesServer } from '../../db/urls.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Guesses } from '../limits/code-guesses.ts';
import { Janitor, USUAL_DAYS } from '../accounts/cleanup.ts';
import { SystemTime, type Time } from '../concurrency/time.ts';
import type { Services } from '../schema/context.ts';
import { type Footing, type Ground, standAlone } from './backend.ts';
import { allowanceFor } from './limits/allowance.ts';
import { SlowLane } from './limits/low-priority-queue.ts';
import type { Limits } from '../limits/limits.ts';
import { StartFailure } from './start-failure.ts';
import { fileLog, outageLog } from './store-log.ts';

export interface ServiceOptions {
  readonly database: string;
  readonly redis?: string | undefined;
  readonly botDelay: number;
  readonly tokenDays?: number;
  readonly guestDays?: number;
}

export interface Meters {
  readonly onTransaction: (ms: number) => void;
  readonly onCommit: (commit: Commit) => void;
  readonly onTick: (lateMs: number) => void;
  readonly onLogSize: (bytes: number) => void;
}

interface Surroundings {
  readonly limits: Limits;
  readonly log: Logger;
  readonly meters?: Meters | undefined;
  readonly time?: Time | undefined;
}

export interface OpenServices {
  readonly store: Store;
  readonly services: Services;
  /** Stops all that acts by itself, and waits for what is under way. The store stays open. */
  stop(): Promise<void>;
}

async function footingOn(ground: Ground, redis: string | undefined, log: Logger): Promise<Footing> {
  // Only a node loads the clients of PostgreSQL and Redis.
  if (namesServer(ground.database))
    return (await import('../runtime/cluster/postgres-and-redis.ts')).joinNodes(ground, redis, log);
  if (redis === undefined) return standAlone(ground);
  throw new StartFailure(
    'Nodes cannot share a SQLite file; give --database postgres://… with --redis.',
  );
}

/** Everything behind the API. */
export async function openServices(
  options: ServiceOptions,
  { limits, log, meters, time: givenTime }: Surroundings,
): Promise<OpenServices> {
  const { tokenDays = USUAL_DAYS.tokenDays, guestDays = USUAL_DAYS.guestDays } = options;
  const noteOutage = outageLog(log);
  const onCommit: Ground['onCommit'] = (ms, outage) => {
    meters?.onTransaction(ms);
    noteOutage(outage);
  };
  const noteFileNews = fileLog(log);
  const onFileNews: Ground['onFileNews'] = (news) => {
    if (news.type === 'logSize') meters?.onLogSize(news.bytes);
    noteFileNews(news);
  };
  const ground = { database: options.database, tokenDays, onCommit, onFileNews };
  const footing = await footingOn(ground, options.redis, log);
  const { store, sessions, counters, openHall } = footing;
  const systemTime = new SystemTime(footing.wallClock);
  const time = givenTime ?? systemTime;
  time.onInterruption((shiftMs) => {
    log.warn({ shiftMs }, 'The server was frozen or its clock was set; turns start afresh');
  });
  const hall = await openHall({
    botDelayMs: options.botDelay,
    time,
    allowance: allowanceFor(limits, counters),
    onCommit: meters?.onCommit,
    onTick: meters?.onTick,
    report: (err, gameId) => {
      log.error({ err, gameId }, 'A game could not go on');
    },
  }).catch(async (error: unknown) => {
    systemTime.stop();
    await store.close();
    throw error;
  });
  const accounts = new Accounts(store.accounts, sessions, limits, counters);
  const guesses = new Guesses(limits, counters);
  const janitor = new Janitor(store.accounts, sessions, {
    guestDays,
    onCleared: (counts) => {
      log.info(counts, 'Cleared away idle guests and expired tokens');
    },
    report: (err) => {
      log.error({ err }, 'Could not clear away guests and tokens');
    },
  });
  return {
    store,
    services: { hall, accounts, sessions, guesses, limits, slowLane: new SlowLane() },
    async stop() {
      await Promise.all([janitor.stop(), hall.close()]);
      systemTime.stop();
    },
  };
}
