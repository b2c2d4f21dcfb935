import type { Commit } from '../../../db/store.ts';
import { isTableFact } from '../../engine/table/facts.ts';
import { type Game, isOver } from '../../engine/table/game.ts';
import type { Core } from '../core.ts';
import type { Replication } from './replication.ts';

const channelOf = (accountId: string) => `seats:${accountId}`;

/** The accounts that a commit gives a seat in a running game. */
function newlySeated({ game, events }: Commit): string[] {
  if (game.status !== 'STARTED' || !events.some(({ fact }) => isTableFact(fact))) return [];
  const facts = events.map(({ fact }) => fact).filter(isTableFact);
  const isNew = (seat: number) =>
    facts.some(
      (fact) => fact.type === 'GameStarted' || (fact.type === 'PlayerJoined' && fact.seat === seat),
    );
  return game.players.flatMap((each) => (!each.botLevel && isNew(each.seat) ? each.accountId : []));
}

/** Follows the running games of each account that waits for its turns on this node. */
export class SeatFollower {
  readonly #accounts = new Set<string>();
  readonly #unfollows = new Map<string, () => void>();

  /** `onFound` is given each game as it stands when it is first followed. */
  constructor(
    private readonly core: Core,
    private readonly replication: Replication,
    private readonly onFound: (game: Game) => void,
  ) {
    const { cluster, jobs, executor } = core;
    executor.onCommit((commit, isOwn) => {
      const { id } = commit.game.config;
      if (isOver(commit.game)) this.#release(id);
      for (const accountId of isOwn ? newlySeated(commit) : []) {
        void cluster.bus.publish(channelOf(accountId), id);
        if (this.#accounts.has(accountId)) void this.#follow(id);
      }
    });
    jobs.every(cluster.pollMs, () => this.#poll());
  }

  /** Returns the way to stop. */
  readonly followAccount = (accountId: string): (() => void) => {
    const { cluster, jobs } = this.core;
    this.#accounts.add(accountId);
    void cluster.bus
      .listen(channelOf(accountId), (id: string) => void this.#follow(id))
      .then(() => jobs.run('', () => this.#search([accountId])));
    return () => {
      this.#accounts.delete(accountId);
      cluster.bus.leave(channelOf(accountId));
    };
  };

  async #search(accountIds: readonly string[]): Promise<Set<string>> {
    const ids =
      accountIds.length > 0 ? await this.core.cluster.catchUp.runningGamesOf(accountIds) : [];
    await Promise.all(ids.map((id) => this.#follow(id)));
    return new Set(ids);
  }

  async #poll(): Promise<void> {
    const { jobs, executor } = this.core;
    const earlier = [...this.#unfollows.keys()];
    const running = await this.#search([...this.#accounts]);
    // A last look, so that no feed keeps a turn in a game that has ended.
    const drop = (id: string) =>
      executor.peek(id).then(() => {
        this.#release(id);
      });
    await Promise.all(
      earlier.filter((id) => !running.has(id)).map((id) => jobs.run(id, () => drop(id))),
    );
  }

  async #follow(id: string): Promise<void> {
    if (this.#unfollows.has(id)) return;
    const { jobs, executor } = this.core;
    this.#unfollows.set(id, this.replication.follow(id));
    await jobs.run(id, async () => {
      await executor.peek(id).catch((failure: unknown) => {
        // So that the next poll finds it anew.
        this.#release(id);
        throw failure;
      });
      const game = executor.cache.get(id);
      if (game) this.onFound(game);
    });
  }

  #release(id: string): void {
    this.#unfollows.get(id)?.();
    this.#unfollows.delete(id);
  }
}
