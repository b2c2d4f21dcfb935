import type { GameDelta } from '../../../db/cluster.ts';
import { revisionOf } from '../commit/game-delta.ts';
import type { Core } from '../core.ts';

const channelOf = (id: string) => `game:${id}`;

/** Tells other nodes of each commit, and keeps up with the games that someone here follows. */
export class Replication {
  readonly #followers = new Map<string, number>();

  constructor(private readonly core: Core) {
    const { executor, cluster, jobs } = core;
    executor.onCommit(({ before, game, events }, isOwn) => {
      if (!isOwn || !before) return;
      const delta: GameDelta = Object.assign(revisionOf(game), { events });
      void cluster.bus.publish(channelOf(delta.id), delta);
    });
    jobs.every(cluster.pollMs, () => Promise.all([...this.#followers.keys()].map(this.#check)));
  }

  /** Returns the way to stop, which may be called once. */
  readonly follow = (id: string): (() => void) => {
    const { executor, cluster, jobs } = this.core;
    if (this.#count(id, 1) === 1) {
      executor.cache.pin(id);
      const receive = (delta: GameDelta) => void jobs.run(id, () => executor.receive(delta));
      // What was committed before Redis had the subscription is only in the store.
      void cluster.bus.listen(channelOf(id), receive).then(() => this.#check(id));
    }
    return () => {
      if (this.#count(id, -1) > 0) return;
      this.#followers.delete(id);
      executor.cache.unpin(id);
      cluster.bus.leave(channelOf(id));
    };
  };

  #count(id: string, more: number): number {
    const count = (this.#followers.get(id) ?? 0) + more;
    this.#followers.set(id, count);
    return count;
  }

  readonly #check = (id: string) =>
    this.core.jobs.run(id, async () => this.#followers.has(id) && this.core.executor.peek(id));
}
