import type { Frame, RealTime } from '../../engine/real-time.ts';
import { Feed } from '../feeds/feed.ts';

/** One tick's frames. Each is made when it is first asked for, and is then every viewer's. */
export class Frames {
  #keyframe: Frame | undefined;
  #change: Frame | undefined;

  constructor(
    private readonly realTime: RealTime,
    readonly number: number,
    readonly world: unknown,
    private before: unknown,
  ) {}

  get keyframe(): Frame {
    return (this.#keyframe ??= this.realTime.frame(this.world, null));
  }

  get change(): Frame {
    this.#change ??= this.realTime.frame(this.world, this.before);
    // A world that is kept for a second tick is promoted, and then takes a full collection to free.
    this.before = null;
    return this.#change;
  }
}

/** One viewer's frames. It holds only the latest tick; a viewer who missed one gets a keyframe. */
export class FrameFeed extends Feed<Frame> {
  #sent: number | null = null;
  #isLast = false;

  constructor(
    private latest: Frames,
    protected readonly stopListening: () => void,
  ) {
    super();
  }

  show(frames: Frames): void {
    this.latest = frames;
    this.notify();
  }

  /** The viewer still gets the latest tick. */
  finish(): void {
    this.#isLast = true;
    if (!this.isReadable()) this.close();
  }

  protected isReadable(): boolean {
    return this.#sent !== this.latest.number;
  }

  protected take(): Frame {
    const { latest } = this;
    const keepsUp = this.#sent === latest.number - 1;
    this.#sent = latest.number;
    if (this.#isLast) this.close();
    return keepsUp ? latest.change : latest.keyframe;
  }
}
