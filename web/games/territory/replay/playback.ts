import { Observable } from '../../../state.ts';
import { type Head, headsBetween, type Playback } from '../arena/playback.ts';
import type { Frame } from '../fragments.ts';

/** As many as one query may ask for. */
export const PAGE_FRAMES = 25;

/** A round of the usual length fits. */
const MOST_PAGES = 64;
const PAGES_AHEAD = 2;

/** After a longer gap, as in a hidden tab, it goes on from where it was. */
const LONGEST_STEP_MS = 250;

export interface Recorded {
  readonly ticks: number;
  readonly tickMs: number;
  /** A keyframe and the frames after it. Null after a failure, once it is time to try again. */
  readonly load: (from: number) => Promise<readonly Frame[] | null>;
}

interface Transport {
  /** Where the playhead is. The picture follows once that frame is here. */
  readonly tick: number;
  readonly isPlaying: boolean;
  readonly speed: number;
}

const pageOf = (tick: number) => Math.floor(tick / PAGE_FRAMES);

/** Plays a finished round from any tick. It asks for one page at a time, so scrubbing skips those between. */
export class RecordedPlayback implements Playback {
  readonly transport = new Observable<Transport>({ tick: 0, isPlaying: false, speed: 1 });
  readonly #pages = new Map<number, readonly Frame[]>();
  #shown: Frame | null = null;
  /** How far it is from the playhead's tick to the next. */
  #progress = 0;
  #movedAt = -Infinity;
  #isLoading = false;
  #isOpen = false;

  constructor(
    private readonly recorded: Recorded,
    private readonly onShow: (frame: Frame, isSkipping: boolean) => void,
  ) {}

  /** Nothing is loaded before this, or after the function that it gives is called. */
  open(): () => void {
    this.#isOpen = true;
    this.#update({});
    return () => {
      this.#isOpen = false;
    };
  }

  seek(tick: number): void {
    this.#progress = 0;
    this.#update({ tick: Math.max(0, Math.min(tick, this.recorded.ticks)), isPlaying: false });
  }

  /** At the end, it starts again. */
  toggle(): void {
    const { tick, isPlaying } = this.transport.get();
    if (isPlaying) this.seek(tick);
    else this.#update({ tick: tick < this.recorded.ticks ? tick : 0, isPlaying: true });
  }

  setSpeed(speed: number): void {
    this.#update({ speed });
  }

  headsAt(now: number): Head[] {
    const { ticks, tickMs } = this.recorded;
    const { tick: from, isPlaying, speed } = this.transport.get();
    const elapsed = now - this.#movedAt;
    this.#movedAt = now;
    if (isPlaying && this.#shown?.number === from) {
      let tick = from;
      this.#progress += (Math.min(elapsed, LONGEST_STEP_MS) * speed) / tickMs;
      for (; this.#progress >= 1 && this.#frame(tick + 1); this.#progress--) {
        this.#show(++tick, false);
      }
      if (!this.#frame(tick + 1)) this.#progress = 0;
      if (tick > from || tick === ticks) this.#update({ tick, isPlaying: tick < ticks });
    }
    const next = this.#shown ? this.#frame(this.#shown.number + 1) : undefined;
    return headsBetween(this.#shown, this.#progress > 0 ? next : undefined, this.#progress);
  }

  #frame(tick: number): Frame | undefined {
    return this.#pages.get(pageOf(tick))?.[tick % PAGE_FRAMES];
  }

  #update(change: Partial<Transport>): void {
    this.transport.set({ ...this.transport.get(), ...change });
    this.#show(this.transport.get().tick, true);
    void this.#load();
  }

  #show(tick: number, isSkipping: boolean): void {
    const shown = this.#shown?.number ?? Infinity;
    const start = tick - (tick % PAGE_FRAMES);
    const from = shown >= start && shown <= tick ? shown + 1 : start;
    for (const frame of this.#pages.get(pageOf(tick))?.slice(from - start, tick - start + 1) ??
      []) {
      this.#shown = frame;
      this.onShow(frame, isSkipping);
    }
  }

  async #load(): Promise<void> {
    const { tick, isPlaying } = this.transport.get();
    const here = pageOf(tick);
    const last = Math.min(here + (isPlaying ? PAGES_AHEAD : 0), pageOf(this.recorded.ticks));
    let page = here;
    while (this.#pages.has(page)) page++;
    if (page > last || this.#isLoading || !this.#isOpen) return;

    this.#isLoading = true;
    const frames = await this.recorded.load(page * PAGE_FRAMES);
    this.#isLoading = false;
    if (frames) this.#pages.set(page, frames);
    if (this.#pages.size > MOST_PAGES) this.#dropFurthestPage();
    this.#update({});
  }

  #dropFurthestPage(): void {
    const distance = (page: number) => Math.abs(page - pageOf(this.transport.get().tick));
    this.#pages.delete(
      [...this.#pages.keys()].reduce((a, b) => (distance(b) > distance(a) ? b : a)),
    );
  }
}
