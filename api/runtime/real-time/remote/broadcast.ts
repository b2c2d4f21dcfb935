import type { Frame } from '../../../engine/real-time.ts';
import type { Game } from '../../../engine/table/game.ts';
import type { Feed } from '../../feeds/feed.ts';
import type { Rounds } from '../rounds.ts';
import { channelsOf, type Interest, type Lives, type Relayed } from './remote-calls.ts';
import type { Node } from '../../nodes/node.ts';

/** Interest is renewed every second, so this outlasts a few lost messages. */
const LEASE_MS = 4000;

/** Shows a round that runs here to other nodes, for as long as they have viewers of it. */
export class Broadcast {
  #followedUntil = 0;
  #framesUntil = 0;
  #isSendingFrames = false;

  constructor(
    private readonly node: Node,
    private readonly rounds: Rounds,
    private readonly id: string,
  ) {}

  get isFollowed(): boolean {
    return this.node.time.uptime() < this.#followedUntil;
  }

  async heed(game: Game, { wantsFrames, wantsKeyframe }: Interest): Promise<void> {
    this.#followedUntil = this.node.time.uptime() + LEASE_MS;
    this.rounds.heed(this.id);
    this.tellLives(game);
    if (!wantsFrames) return;
    this.#framesUntil = this.#followedUntil;
    if (!this.#isSendingFrames) {
      this.#isSendingFrames = true;
      this.#sendAll(await this.rounds.watch(game)).catch((fault: unknown) => {
        this.node.chores.report(fault, this.id);
      });
    } else if (wantsKeyframe) {
      this.#send({ frame: await this.rounds.keyframe(game), isKeyframe: true });
    }
  }

  tellLives({ players }: Game): void {
    if (!this.isFollowed) return;
    const lives: Lives = players.flatMap(({ seat }) => {
      const tick = this.rounds.bornAt(this.id, seat);
      return tick === null ? [] : [[seat, tick] as const];
    });
    void this.node.bus.publish(channelsOf(this.id).lives, lives);
  }

  async #sendAll(feed: Feed<Frame>): Promise<void> {
    let last: number | undefined;
    try {
      for await (const frame of feed) {
        if (this.node.time.uptime() >= this.#framesUntil) break;
        this.#send({ frame, isKeyframe: last !== frame.number - 1 });
        last = frame.number;
      }
    } finally {
      this.#isSendingFrames = false;
    }
  }

  #send(relayed: Relayed): void {
    void this.node.bus.publish(channelsOf(this.id).frames, relayed);
  }
}
