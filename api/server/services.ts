import type { Logger } from 'pino';
import { StoreFailure } from '../../db/errors.ts';
import { fillSkeletons } from '../accounts/name-registry.ts';
import { BackgroundJobs } from '../concurrency/background-jobs.ts';
import { SystemTime, type Time } from '../concurrency/time.ts';
import type { GameTypes } from '../engine/game-type.ts';
import type { Limits } from '../limits/limits.ts';
import { CallerThrottle } from '../limits/throttle.ts';
import { LiveLists } from '../runtime/lists/live-lists.ts';
import { openRuntime, type Runtime } from '../runtime/runtime.ts';
import type { Services } from '../schema/context.ts';
import { openTournaments, type Tournaments } from '../tournaments/tournaments.ts';
import { type AccountOptions, accountServices } from './account-services.ts';
import { type Backend, closeBackend, openBackend } from './backend.ts';
import { LowPriorityQueue } from './limits/low-priority-queue.ts';
import type { Metrics } from './metrics.ts';
import { fileLog, outageLog } from './store-log.ts';

export interface ServiceOptions extends AccountOptions {
  readonly database: string;
  readonly redis?: string;
  readonly botDelay: number;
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
  const giveUp = async (error: unknown) => {
    systemTime.stop();
    await closeBackend(backend);
    throw error;
  };
  await fillSkeletons(store.accounts).catch(giveUp);
  const runtime: Runtime = await openRuntime({
    store: store.games,
    directory: {
      byName: (username) => people.services.accounts.byName(username),
      blockersOf: (senderId, ids) => people.services.accounts.blockersOf(senderId, ids),
      isInTournament: (id, accountId) => store.tournaments.hasPart(id, accountId),
    },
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
  }).catch(giveUp);
  const onDeleted = async (accountId: string) => (await opening).commands.forget(accountId);
  const people = accountServices(options, backend, runtime, { limits, log, onDeleted });
  const stop = () => Promise.all([people.stop(), runtime.close()]);
  const opening: Promise<Tournaments> = openTournaments({
    store: store.tournaments,
    runtime,
    accounts: people.services.accounts,
    cluster,
    types,
    limits,
    report: (err, tournamentId) => {
      log.error({ err, tournamentId }, 'A tournament could not go on');
    },
  });
  const tournaments = await opening.catch((error: unknown) => stop().then(() => giveUp(error)));
  const liveLists = new LiveLists(
    time,
    // What an outage fails is made up for by the next read.
    new BackgroundJobs(time, (err, list) => {
      if (!(err instanceof StoreFailure)) log.error({ err, list }, 'Could not read a list');
    }),
  );
  return {
    backend,
    services: {
      runtime,
      ...people.services,
      tournaments,
      liveLists,
      limits,
      wrongCodes: new CallerThrottle(cluster.counters, limits, 'accountWrongCodes', 'wrongCodes'),
      lowPriority: new LowPriorityQueue(),
    },
    async stop() {
      await Promise.all([tournaments.close(), liveLists.stop()]);
      await stop();
      systemTime.stop();
    },
  };
}
