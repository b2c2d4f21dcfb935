import type { Frame } from '../../../engine/real-time.ts';
import { Feed } from '../../feeds/feed.ts';
import type { FrameMessage } from './remote-calls.ts';

/** The latest frames of a round that runs on another node, for its viewers on this one. */
export class FrameRelay {
  readonly #feeds = new Set<RelayFeed>();
  #keyframe: Frame | undefined;
  #change: Frame | undefined;
  #wantsKeyframe = false;

  /** `ask` is called when a viewer cannot go on without a keyframe. */
  constructor(private readonly ask: () => void) {}

  get isWatched(): boolean {
    return this.#feeds.size > 0;
  }

  get wantsKeyframe(): boolean {
    return this.#wantsKeyframe;
  }

  watch(): Feed<Frame> {
    // The frames stop coming soon after the last viewer has gone.
    if (!this.isWatched) this.#keyframe = this.#change = undefined;
    const feed: RelayFeed = new RelayFeed(this, () => this.#feeds.delete(feed));
    this.#feeds.add(feed);
    return feed;
  }

  show({ frame, isKeyframe }: FrameMessage): void {
    if (isKeyframe) {
      this.#keyframe = frame;
      this.#wantsKeyframe = false;
    } else {
      this.#change = frame;
      if (this.#keyframe && this.#keyframe.number < frame.number - 1) this.#keyframe = undefined;
    }
    for (const feed of this.#feeds) feed.wake();
  }

  /** Each viewer who has yet to see the last tick still gets it. */
  end(last: Frame): void {
    this.show({ frame: last, isKeyframe: true });
    for (const feed of this.#feeds) feed.finish();
  }

  /** The frame for a viewer who last got number `sent`, if it is here. */
  after(sent: number): Frame | undefined {
    const [change, keyframe] = [this.#change, this.#keyframe];
    if (change?.number === sent + 1) return change;
    if (keyframe && keyframe.number > sent) return keyframe;
    if ((change?.number ?? 0) > sent && !this.#wantsKeyframe) {
      this.#wantsKeyframe = true;
      this.ask();
    }
    return undefined;
  }
}

class RelayFeed extends Feed<Frame> {
  #sent = -Infinity;
  #isLast = false;

  constructor(
    private readonly relay: FrameRelay,
    protected readonly stopListening: () => void,
  ) {
    super();
  }

  wake(): void {
    this.notify();
  }

  finish(): void {
    this.#isLast = true;
    if (!this.isReadable()) this.close();
  }

  protected isReadable(): boolean {
    return this.relay.after(this.#sent) !== undefined;
  }

  protected take(): Frame {
    const frame = this.relay.after(this.#sent);
    if (!frame) throw new Error('The feed has nothing to read.');
    this.#sent = frame.number;
    if (this.#isLast) this.finish();
    return frame;
  }
}
