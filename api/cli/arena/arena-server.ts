import type { Account, GameStore } from '../../../db/store.ts';
import { inert } from '../../engine/refusal.ts';
import type { GameModule } from '../../games/game-module.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Call } from '../../server/graphql/operations.ts';
import { createLog } from '../../server/log.ts';
import { startServer } from '../../server/server.ts';
import type { Entrant } from './entrant.ts';
import { PromptTime } from './hosted/prompt-time.ts';

const NAME_LENGTH = 28;

interface Guest {
  readonly account: Account;
  readonly token: string;
}

/** The arena's own server, on loopback, with an account for each program. */
export interface ArenaServer {
  readonly url: string;
  readonly runtime: Runtime;
  readonly store: GameStore;
  readonly host: Account;
  guestOf(entrant: number): Guest;
  /** Told of each call to the API. */
  onCall: (call: Call) => void;
  close(): Promise<void>;
}

/** `games` are all that it has, so that a program finds the same API as on any other. */
export async function openArenaServer(
  games: readonly GameModule[],
  entrants: readonly Entrant[],
  database = ':memory:',
): Promise<ArenaServer> {
  const server = await startServer(
    { games, host: '127.0.0.1', port: 0, database, botDelay: 0, rateLimits: false },
    createLog('warn'),
    {
      time: new PromptTime(),
      onCall: (call) => {
        opened.onCall(call);
      },
    },
  );
  const { accounts, runtime } = server.services;
  // Guests, since they can share a name with those of an earlier run.
  const guests = new Map<number, Guest>();
  const { account: host } = await accounts.signInAsGuest('Wardroom’s arena', '');
  for (const [index, { kind, name }] of entrants.entries()) {
    const short = Array.from(inert(name).normalize('NFC')).slice(-NAME_LENGTH).join('');
    if (kind !== 'house')
      guests.set(index, await accounts.signInAsGuest(`${index + 1}. ${short}`, ''));
  }
  const opened: ArenaServer = {
    url: server.url,
    runtime,
    store: server.store.games,
    host,
    guestOf(entrant) {
      const guest = guests.get(entrant);
      if (!guest) throw new RangeError(`Player ${entrant + 1} is no program.`);
      return guest;
    },
    onCall: () => undefined,
    close: () => server.close(),
  };
  return opened;
}
