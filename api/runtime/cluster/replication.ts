import type { Tidings } from '../../../db/cluster.ts';
import { isOver } from '../../engine/table/game.ts';
import { POLL_MS } from './background-jobs.ts';
import type { Node } from '../nodes/node.ts';
import type { PinningShelf } from '../nodes/shelf.ts';
import { markOf } from '../commit/game-delta.ts';

const channelOf = (id: string) => `game:${id}`;

/** Tells other nodes of each commit, and keeps up with the games that someone here follows. */
export class Following {
  readonly #followers = new Map<string, number>();

  constructor(
    private readonly node: Node,
    private readonly shelf: PinningShelf,
  ) {
    const { referee, bus, chores } = node;
    referee.onCommit(({ before, game, events }, isOwn) => {
      if (!isOwn || !before) return;
      const tidings: Tidings = { ...markOf(game), events };
      void bus.publish(channelOf(tidings.id), tidings);
    });
    chores.every(POLL_MS, () => Promise.all([...this.#followers.keys()].map(this.#check)));
  }

  /** Returns the way to stop, which may be called once. */
  follow(id: string): () => void {
    const { referee, bus, chores } = this.node;
    if (this.#count(id, 1) === 1) {
      this.shelf.pin(id);
      const hear = (tidings: Tidings) => void chores.do(id, () => referee.hear(tidings));
      // What was committed before Redis had the subscription is only in the store.
      void bus.listen(channelOf(id), hear).then(() => this.#check(id));
    }
    return () => {
      if (this.#count(id, -1) > 0) return;
      this.#followers.delete(id);
      this.shelf.unpin(id);
      bus.leave(channelOf(id));
    };
  }

  #count(id: string, more: number): number {
    const count = (this.#followers.get(id) ?? 0) + more;
    this.#followers.set(id, count);
    return count;
  }

  /** It asks outside the game's queue, so that no move waits for it. */
  readonly #check = (id: string) =>
    this.node.chores.do(id, async () => {
      const { referee, coordination } = this.node;
      if (!this.#followers.has(id)) return;
      const hint = referee.hint(id);
      if (!hint) await referee.peek(id);
      else if (!isOver(hint)) {
        const tidings = await coordination.since(markOf(hint));
        if (tidings) await referee.hear(tidings);
      }
    });
}
