import type { Cluster } from '../../db/cluster.ts';
import type { Account, AccountStore, Renamed } from '../../db/store.ts';
import type { BackgroundJobs } from '../concurrency/background-jobs.ts';
import type { Time } from '../concurrency/time.ts';
import { orThrow } from '../engine/refusal.ts';
import { nameFor, nameTaken, whyTaken } from './name-registry.ts';
import { DELETED_NAME, readNewName } from './names.ts';
import type { Session, Sessions } from './sessions.ts';

/** What must happen to the games of this node. */
export interface RunningGames {
  /** Gives the games in memory these accounts' names. */
  showNames(accounts: readonly Pick<Account, 'id' | 'username'>[]): Promise<void>;
  /** Does nothing where the account cannot leave. */
  dismiss(accountId: string, gameId: string): Promise<void>;
}

interface Dependencies {
  readonly store: AccountStore;
  readonly sessions: Sessions;
  readonly games: RunningGames;
  readonly onDeleted: (accountId: string) => Promise<void>;
  readonly cluster: Cluster;
  readonly time: Time;
  readonly jobs: BackgroundJobs;
}

type Changed = Pick<Renamed, 'id' | 'isDeleted'>;

const CHANNEL = 'renamed';

/** A call that was under way may still seat the account by its old name, so the work is repeated. */
const REPEAT_MS = 5000;

/** For so long every node looks for a rename, in case its message was lost. */
const RECENT_MS = 60_000;

/** Renames and deletes accounts, so that the old name stays in no game, stored or in memory. */
export class Renames {
  readonly #cancels = new Set<() => void>();

  constructor(private readonly deps: Dependencies) {
    const { store, games, cluster, time, jobs } = deps;
    void cluster.bus.listen(CHANNEL, (ids: string[]) => void jobs.run('', () => this.#show(ids)));
    jobs.every(cluster.pollMs, async () => {
      await games.showNames(await store.renamedSince(time.now() - RECENT_MS));
    });
  }

  async rename(account: Account, typed: string): Promise<Account> {
    const { store, time } = this.deps;
    const [username, now] = [orThrow(readNewName(typed)), time.now()];
    orThrow(await whyTaken(store, username, 'pick another', account.id));
    if (!(await store.rename(account, nameFor(username, account.kind), now))) {
      throw nameTaken(username, 'pick another');
    }
    await this.#carryOutTwice([{ id: account.id, isDeleted: false }]);
    return { ...account, username };
  }

  /** An owner's bots go too. */
  async delete({ id }: Account, caller?: Session): Promise<void> {
    const { store, sessions, time } = this.deps;
    const { ids, tokens } = await store.erase(id, DELETED_NAME, time.now());
    const isCallers = (hash: string) => hash === caller?.tokenHash;
    sessions.end(tokens.filter((hash) => !isCallers(hash)));
    try {
      await this.#carryOutTwice(ids.map((each) => ({ id: each, isDeleted: true })));
    } finally {
      // Last, since the answer may have to go out on a socket that this closes.
      sessions.end(tokens.filter(isCallers));
    }
  }

  /** Finishes what a crash or an outage cut short. */
  async resume(): Promise<void> {
    const { store, time } = this.deps;
    const settledBefore = time.now() - RECENT_MS;
    for (const renamed of await store.renamedSince(0)) {
      await this.#carryOut([renamed]);
      if (renamed.renamedAt < settledBefore) await store.forgetRename(renamed);
    }
  }

  stop(): void {
    for (const cancel of this.#cancels) cancel();
  }

  async #carryOutTwice(accounts: readonly Changed[]): Promise<void> {
    const { time, jobs } = this.deps;
    try {
      await this.#carryOut(accounts);
    } finally {
      const cancel = time.after(REPEAT_MS, () => {
        this.#cancels.delete(cancel);
        void jobs.run('', () => this.#carryOut(accounts));
      });
      this.#cancels.add(cancel);
    }
  }

  async #carryOut(accounts: readonly Changed[]): Promise<void> {
    const { store, games, cluster } = this.deps;
    const ids = accounts.map(({ id }) => id);
    for (const id of ids) await store.rewriteGames(id);
    await this.#show(ids);
    await cluster.bus.publish(CHANNEL, ids);
    for (const { id } of accounts.filter(({ isDeleted }) => isDeleted)) {
      await this.deps.onDeleted(id);
      for (const gameId of await store.unfinishedGamesOf(id)) await games.dismiss(id, gameId);
      await store.eraseRecords(id);
    }
  }

  async #show(ids: readonly string[]): Promise<void> {
    await this.deps.games.showNames(await this.deps.store.byIds(ids));
  }
}
