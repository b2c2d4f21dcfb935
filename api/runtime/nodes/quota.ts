import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import { isOver } from '../../engine/table/game.ts';
import {
  type Allowance,
  type Cap,
  type Opening,
  type OpeningRefund,
  Quota,
  tooManyAsides,
} from '../lobby/quota.ts';
import type { Node } from './node.ts';

/** How long a game that ended on another node can still count on the one that opened it. */
const RECOUNT_MS = 5000;

const ASIDES_KEPT_SECONDS = 24 * 60 * 60;

const keyOf = (gameId: string, accountId: string) => `${gameId} ${accountId}`;

/** Counts with the other nodes. This node's own count of games still holds while Redis is down. */
export class SharedQuota extends Quota {
  readonly #asides: RateLimiterAbstract | undefined;

  constructor(
    private readonly node: Node,
    allowance: Allowance,
  ) {
    super(node.referee, allowance);
    const terms = { keyPrefix: 'asides', points: allowance.asides, duration: ASIDES_KEPT_SECONDS };
    if (allowance.asides !== Infinity) this.#asides = node.counters(terms);
    node.referee.onCommit(({ game }, isOwn) => {
      if (!isOwn || !isOver(game)) return;
      for (const { accountId, botLevel } of game.players) {
        if (!botLevel) void this.#asides?.delete(keyOf(game.charter.id, accountId));
      }
    });
    node.chores.every(RECOUNT_MS, () => this.recount());
  }

  override async recount(): Promise<void> {
    const ids = this.ids();
    if (ids.length === 0) return;
    for (const { id, reason } of await this.node.coordination.finishedAmong(ids)) {
      this.leave(id, reason);
    }
  }

  override enter(game: Opening, address: string | null, refund?: OpeningRefund): void {
    super.enter(game, address, refund);
    for (const cap of address === null ? [] : this.allowance.capsOn(game, address)) {
      if (cap.limit !== Infinity) this.node.referee.charge(game.id, () => this.#hold(cap, game.id));
    }
  }

  override spendAside(gameId: string, accountId: string): void {
    const [asides, key] = [this.#asides, keyOf(gameId, accountId)];
    if (!asides) return;
    this.node.referee.charge(gameId, async () => {
      const refund = () => void asides.reward(key);
      if ((await asides.penalty(key)).consumedPoints <= this.allowance.asides) return refund;
      refund();
      throw tooManyAsides(this.allowance.asides);
    });
  }

  /** Finished games are struck off only once a roster is full, which spares each end a message. */
  async #hold(cap: Cap, id: string): Promise<() => void> {
    const { rosters, coordination } = this.node;
    const refund = () => void rosters.remove(cap.key, [id]);
    if ((await rosters.add(cap.key, id)) <= cap.limit) return refund;
    try {
      const held = await rosters.members(cap.key);
      const finished = (await coordination.finishedAmong(held)).map((game) => game.id);
      await rosters.remove(cap.key, finished);
      if (held.length - finished.length > cap.limit) throw cap.refusal();
      return refund;
    } catch (error) {
      await rosters.remove(cap.key, [id]);
      throw error;
    }
  }
}
