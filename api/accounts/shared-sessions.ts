import type { Peers } from '../../db/cluster.ts';
import { Routine } from '../concurrency/periodic-task.ts';
import type { AccountStore } from '../../db/store.ts';
import { Sessions } from './sessions.ts';

/** How long a connection can outlive its token, if the news of the sign-out is lost. */
const CHECK_MS = 5000;

const CHANNEL = 'revoked';

/** Ends the connections of a revoked token on every node. A new call always asks the store. */
export class SharedSessions extends Sessions {
  readonly #checks: Routine;

  constructor(
    store: AccountStore,
    tokenDays: number,
    private readonly peers: Peers,
    report: (fault: unknown) => void,
  ) {
    super(store, tokenDays);
    const endHere = (hashes: readonly string[]) => {
      super.end(hashes);
    };
    void peers.bus.listen(CHANNEL, endHere);
    const check = async () => {
      const open = this.open();
      if (open.length > 0) endHere(await peers.coordination.revokedAmong(open));
    };
    this.#checks = new Routine(CHECK_MS, check, report);
  }

  override end(tokenHashes: readonly string[]): void {
    super.end(tokenHashes);
    if (tokenHashes.length > 0) void this.peers.bus.publish(CHANNEL, tokenHashes);
  }

  stop(): Promise<void> {
    return this.#checks.stop();
  }
}
