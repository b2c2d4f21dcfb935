import type { Logger } from 'pino';
import { openSqlite } from '../../db/sqlite/store.ts';
import type { Commit, Store } from '../../db/store.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Guesses } from '../accounts/guesses.ts';
import { Janitor } from '../accounts/janitor.ts';
import { Sessions } from '../accounts/sessions.ts';
import { openHall } from '../hall/hall.ts';
import type { Time } from '../hall/time.ts';
import type { Services } from '../schema/context.ts';
import { allowanceFor } from './limits/allowance.ts';
import type { Limits } from './limits/table.ts';

export const USUAL_DAYS = { tokenDays: 90, guestDays: 7 };

export interface ServiceOptions {
  readonly database: string;
  readonly botDelay: number;
  readonly tokenDays?: number;
  readonly guestDays?: number;
}

export interface Meters {
  readonly onTransaction: (ms: number) => void;
  readonly onCommit: (commit: Commit) => void;
  readonly onTick: (lateMs: number) => void;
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

/** Logs when an outage begins and ends, however many commits it fails. */
function outageLog(log: Logger): (outage: Error | null) => void {
  let isDown = false;
  return (outage) => {
    if (outage && !isDown) log.error({ err: outage }, 'The database takes no writes');
    if (!outage && isDown) log.info('The database takes writes again');
    isDown = outage !== null;
  };
}

/** Everything behind the API. */
export async function openServices(
  options: ServiceOptions,
  { limits, log, meters, time }: Surroundings,
): Promise<OpenServices> {
  const { tokenDays = USUAL_DAYS.tokenDays, guestDays = USUAL_DAYS.guestDays } = options;
  const noteOutage = outageLog(log);
  const store = await openSqlite(options.database, {
    hasScribe: !process.env.NS,
    onCommit(ms, outage) {
      meters?.onTransaction(ms);
      noteOutage(outage);
    },
  });
  const hall = await openHall(store.games, {
    botDelayMs: options.botDelay,
    time,
    allowance: allowanceFor(limits),
    onCommit: meters?.onCommit,
    onTick: meters?.onTick,
    report: (err, gameId) => {
      log.error({ err, gameId }, 'A game could not go on');
    },
  }).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const sessions = new Sessions(store.accounts, tokenDays);
  const accounts = new Accounts(store.accounts, sessions, limits);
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
    services: { hall, accounts, sessions, guesses: new Guesses(limits), limits },
    async stop() {
      await Promise.all([janitor.stop(), hall.close()]);
    },
  };
}
