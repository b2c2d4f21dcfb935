import type { Frame } from '../../../engine/real-time.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Feed } from '../../feeds/feed.ts';
import { channelsOf, type Interest, type Lives, type Relayed } from './remote-calls.ts';
import type { Following } from '../../cluster/replication.ts';
import type { Node } from '../../nodes/node.ts';
import { Relay } from './frame-relay.ts';

/** This node's line to a round that runs on another. */
export class Visit {
  readonly relay = new Relay(() => {
    this.renew();
  });
  readonly #channels: ReturnType<typeof channelsOf>;
  readonly #unfollow: () => void;
  #births = new Map<Seat, number>();
  /** Null while no frames are wanted. */
  #tunedIn: Promise<void> | null = null;

  constructor(
    private readonly node: Node,
    following: Following,
    id: string,
    onLivesChanged: () => void,
  ) {
    this.#channels = channelsOf(id);
    this.#unfollow = following.follow(id);
    const hear = (lives: Lives) => {
      this.#births = new Map(lives);
      onLivesChanged();
    };
    void node.bus.listen(this.#channels.lives, hear).then(this.renew);
  }

  bornAt(seat: Seat): number | null {
    return this.#births.get(seat) ?? null;
  }

  async watch(): Promise<Feed<Frame>> {
    const feed = this.relay.watch();
    await (this.#tunedIn ??= this.node.bus.listen(this.#channels.frames, (relayed: Relayed) => {
      this.relay.show(relayed);
    }));
    return feed;
  }

  /** Keeps the round ticking, and its news coming. */
  readonly renew = (): void => {
    const { isWatched, wantsKeyframe } = this.relay;
    if (!isWatched) this.#tuneOut();
    const interest: Interest = { wantsFrames: isWatched, wantsKeyframe };
    void this.node.bus.publish(this.#channels.interest, interest);
  };

  close(): void {
    this.#tuneOut();
    this.node.bus.leave(this.#channels.lives);
    this.#unfollow();
  }

  #tuneOut(): void {
    this.#tunedIn = null;
    this.node.bus.leave(this.#channels.frames);
  }
}
