import type { Frame } from '../../../engine/real-time.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import type { Replication } from '../../cluster/replication.ts';
import type { Core } from '../../core.ts';
import type { Feed } from '../../feeds/feed.ts';
import { FrameRelay } from './frame-relay.ts';
import { channelsOf, type FrameMessage, type Interest, type Lives } from './remote-calls.ts';

/** This node's link to a round that runs on another. */
export class RemoteRound {
  readonly relay = new FrameRelay(() => {
    this.renew();
  });
  readonly #channels: ReturnType<typeof channelsOf>;
  readonly #unfollow: () => void;
  #births = new Map<Seat, number>();
  /** Null while no frames are wanted. */
  #listening: Promise<void> | null = null;

  constructor(
    private readonly core: Core,
    replication: Replication,
    id: string,
    onLivesChanged: () => void,
  ) {
    this.#channels = channelsOf(id);
    this.#unfollow = replication.follow(id);
    const onLives = (lives: Lives) => {
      this.#births = new Map(lives);
      onLivesChanged();
    };
    void core.cluster.bus.listen(this.#channels.lives, onLives).then(this.renew);
  }

  bornAt(seat: Seat): number | null {
    return this.#births.get(seat) ?? null;
  }

  async watch(): Promise<Feed<Frame>> {
    const feed = this.relay.watch();
    await (this.#listening ??= this.core.cluster.bus.listen(
      this.#channels.frames,
      (message: FrameMessage) => {
        this.relay.show(message);
      },
    ));
    return feed;
  }

  /** Keeps the round ticking, and its frames coming. */
  readonly renew = (): void => {
    const { isWatched, wantsKeyframe } = this.relay;
    if (!isWatched) this.#stopListening();
    const interest: Interest = { wantsFrames: isWatched, wantsKeyframe };
    void this.core.cluster.bus.publish(this.#channels.interest, interest);
  };

  close(): void {
    this.#stopListening();
    this.core.cluster.bus.leave(this.#channels.lives);
    this.#unfollow();
  }

  #stopListening(): void {
    this.#listening = null;
    this.core.cluster.bus.leave(this.#channels.frames);
  }
}
