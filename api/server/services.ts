import type { Logger } from 'pino';
import { StoreFailure } from '../../db/errors.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Cleanup, USUAL_DAYS } from '../accounts/cleanup.ts';
import { Sessions } from '../accounts/sessions.ts';
import { BackgroundJobs } from '../concurrency/background-jobs.ts';
import { SystemTime, type Time } from '../concurrency/time.ts';
import type { GameTypes } from '../engine/game-type.ts';
import type { Limits } from '../limits/limits.ts';
import { CallerThrottle } from '../limits/throttle.ts';
import { openRuntime } from '../runtime/runtime.ts';
import type { Services } from '../schema/context.ts';
import { type Backend, closeBackend, openBackend } from './backend.ts';
import { LowPriorityQueue } from './limits/low-priority-queue.ts';
import type { Metrics } from './metrics.ts';
import { fileLog, outageLog } from './store-log.ts';

export interface ServiceOptions {
  readonly database: string;
  readonly redis?: string;
  readonly botDelay: number;
  readonly tokenDays?: number;
  readonly guestDays?: number;
}

interface Dependencies {
  readonly types: GameTypes;
  readonly limits: Limits;
  readonly log: Logger;
  readonly metrics?: Metrics;
  readonly time?: Time;
}

interface OpenServices {
  readonly backend: Backend;
  readonly services: Services;
  /** Stops all that acts by itself, and waits for what is under way. The backend stays open. */
  stop(): Promise<void>;
}

/** Everything behind the API. */
export async function openServices(
  options: ServiceOptions,
  { types, limits, log, metrics, time: givenTime }: Dependencies,
): Promise<OpenServices> {
  const { tokenDays = USUAL_DAYS.tokenDays, guestDays = USUAL_DAYS.guestDays } = options;
  const [noteOutage, noteFileEvent] = [outageLog(log), fileLog(log)];
  const backend = await openBackend({
    ...options,
    types,
    log,
    onTransaction(ms, outage) {
      metrics?.onTransaction(ms);
      noteOutage(outage);
    },
    onFileEvent(event) {
      if (event.type === 'logSize') metrics?.onLogSize(event.bytes);
      noteFileEvent(event);
    },
  });
  const { store, cluster } = backend;
  const systemTime = new SystemTime(() => cluster.membership.now());
  const time = givenTime ?? systemTime;
  time.onInterruption((shiftMs) => {
    log.warn({ shiftMs }, 'The server was frozen or its clock was set; turns start afresh');
  });
  const runtime = await openRuntime({
    store: store.games,
    cluster,
    types,
    time,
    limits,
    botDelayMs: options.botDelay,
    onCommit: metrics?.onCommit,
    onTick: metrics?.onTick,
    report: (err, gameId) => {
      log.error({ err, gameId }, 'A game could not go on');
    },
  }).catch(async (error: unknown) => {
    systemTime.stop();
    await closeBackend(backend);
    throw error;
  });
  const jobs = new BackgroundJobs(time, (err) => {
    if (!(err instanceof StoreFailure)) log.error({ err }, 'Could not check the open tokens');
  });
  const sessions = new Sessions(store.accounts, tokenDays, cluster, jobs);
  const cleanup = new Cleanup(store.accounts, sessions, {
    guestDays,
    onCleared: (counts) => {
      log.info(counts, 'Cleared away idle guests and expired tokens');
    },
    report: (err) => {
      log.error({ err }, 'Could not clear away guests and tokens');
    },
  });
  return {
    backend,
    services: {
      runtime,
      sessions,
      limits,
      accounts: new Accounts(store.accounts, sessions, limits, cluster.counters),
      wrongCodes: new CallerThrottle(cluster.counters, limits, 'accountWrongCodes', 'wrongCodes'),
      lowPriority: new LowPriorityQueue(),
    },
    async stop() {
      await Promise.all([cleanup.stop(), jobs.stop(), runtime.close()]);
      systemTime.stop();
    },
  };
}
