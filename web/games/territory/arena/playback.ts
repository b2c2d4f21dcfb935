import type { Direction, Frame, Runner } from '../fragments.ts';

export const STEPS: Readonly<Record<Direction, readonly [dx: number, dy: number]>> = {
  UP: [0, -1],
  DOWN: [0, 1],
  LEFT: [-1, 0],
  RIGHT: [1, 0],
};

/** A runner between two cells. */
export interface Head extends Runner {
  readonly from: Runner;
}

/** Shows frames as time passes. */
export interface Playback {
  /** Moves on to `now`, and tells where the runners then are. */
  headsAt(now: number): Head[];
}

/** Where the runners are, `progress` of the way from one frame to the next. */
export const headsBetween = (shown: Frame | null, next: Frame | undefined, progress: number) =>
  (shown?.runners ?? []).map((from): Head => {
    // A runner that is out in the next frame moves half a cell, into what it hit.
    const [dx, dy] = STEPS[from.direction];
    const to = next?.runners.find(({ seat }) => seat === from.seat) ?? {
      ...from,
      x: from.x + dx / 2,
      y: from.y + dy / 2,
    };
    const x = from.x + (to.x - from.x) * progress;
    const y = from.y + (to.y - from.y) * progress;
    return { ...from, x, y, direction: to.direction, from };
  });

/** Caps the queue of frames, which a hidden tab would never drain. */
const MOST_WAITING = 3;

/** The share of a frame's timing error that is corrected: much if it is late, little if early. */
const SMOOTHING = { later: 0.3, earlier: 0.03 };

/** A jitter buffer: plays frames evenly, one tick behind, so runners can glide between cells. */
export class LivePlayback implements Playback {
  #shown: Frame | null = null;
  #waiting: Frame[] = [];
  /** When frame 0 would have arrived. */
  #origin = 0;
  #playhead = 0;

  constructor(
    private readonly tickMs: number,
    private readonly onShow: (frame: Frame) => void,
  ) {}

  receive(frame: Frame, now: number): void {
    // urql repeats the last frame at the end, and a server that has lost the round sends number 0.
    if (frame.number <= ((this.#waiting.at(-1) ?? this.#shown)?.number ?? -1)) return;
    const drift = now - frame.number * this.tickMs - this.#origin;
    const isAfterGap = frame.isKeyframe || Math.abs(drift) > 2 * this.tickMs;
    this.#origin += isAfterGap ? drift : drift * (drift > 0 ? SMOOTHING.later : SMOOTHING.earlier);
    this.#waiting.push(frame);
    this.#showUpTo(frame.isKeyframe ? frame.number : frame.number - MOST_WAITING);
  }

  headsAt(now: number): Head[] {
    const latest = (this.#waiting.at(-1) ?? this.#shown)?.number ?? 0;
    const wanted = Math.min((now - this.#origin) / this.tickMs - 1, latest);
    this.#showUpTo(wanted);
    const progress = this.#playhead - (this.#shown?.number ?? 0);
    return headsBetween(this.#shown, this.#waiting[0], progress);
  }

  #showUpTo(number: number): void {
    this.#playhead = Math.max(this.#playhead, number);
    for (let next = this.#waiting[0]; next && next.number <= this.#playhead;) {
      this.#shown = next;
      this.#waiting.shift();
      this.onShow(next);
      next = this.#waiting[0];
    }
  }
}
