import { LRUCache } from 'lru-cache';
import type { TableNotice } from '../../../db/cluster.ts';
import { type Mode, modes } from '../../games/index.ts';
import type { Game } from '../../engine/table/game.ts';
import { ANY_MODE } from '../feeds/lobby-feed.ts';
import { Attended } from '../nodes/attended.ts';
import { POLL_MS } from './background-jobs.ts';
import type { Node } from '../nodes/node.ts';

/** An event has its time before its commit, and from another node's clock. */
const OVERLAP_MS = 5000;

const REMEMBERED_TABLES = 50_000;

const MODES = Object.keys(modes) as Mode[];

const channelOf = (key: string) => `tables:${key}`;

/** The lobby's news, by mode, from all nodes. */
export class SharedTables extends Attended<Game> {
  /** By game, the version at which it was last shown. */
  readonly #shown = new LRUCache<string, number>({ max: REMEMBERED_TABLES });
  /** From when on the store has yet to be searched. Null while nobody listens. */
  #since: number | null = null;

  constructor(private readonly node: Node) {
    super((key) => {
      this.#since ??= node.time.now();
      void node.bus.listen(channelOf(key), (notice: TableNotice) => void this.#fetch(notice));
      return () => {
        node.bus.leave(channelOf(key));
        if (this.heard().length === 0) this.#since = null;
      };
    });
    node.chores.every(POLL_MS, () => this.#poll());
  }

  /** For this node's own commits. */
  override publish(key: string, game: Game): void {
    const notice: TableNotice = { id: game.charter.id, version: game.version };
    this.#shown.set(notice.id, notice.version);
    super.publish(key, game);
    void this.node.bus.publish(channelOf(key), notice);
  }

  async #poll(): Promise<void> {
    if (this.#since === null) return;
    const now = this.node.time.now();
    const wanted = MODES.filter((mode) => this.isHeard(mode) || this.isHeard(ANY_MODE));
    const notices = await this.node.coordination.tablesChanged(wanted, this.#since);
    await Promise.all(notices.map((notice) => this.#fetch(notice)));
    // It follows a clock that was set back.
    this.#since &&= Math.min(now, Math.max(this.#since, now - OVERLAP_MS));
  }

  #isShown({ id, version }: TableNotice): boolean {
    return version <= (this.#shown.get(id) ?? -1);
  }

  #fetch(notice: TableNotice): Promise<void> {
    const { chores, referee } = this.node;
    return chores.do(notice.id, async () => {
      const game = this.#isShown(notice) ? null : await referee.peek(notice.id);
      if (!game || this.#isShown(notice)) return;
      this.#shown.set(notice.id, game.version);
      super.publish(game.charter.mode, game);
      super.publish(ANY_MODE, game);
    });
  }
}
