import { LRUCache } from 'lru-cache';
import type { RecordingStore } from '../../../db/store.ts';
import { Queues } from '../../concurrency/queues.ts';
import type { Frame } from '../../engine/real-time.ts';
import {
  firstTick,
  nextTick,
  type PlayedTick,
  type RecordedRound,
  refuseOtherRules,
} from '../../engine/recording.ts';
import { orThrow, withinRange } from '../../engine/refusal.ts';
import type { Game } from '../../engine/table/game.ts';
import { chanceFrom } from '../chance.ts';
import { realTimeOf } from './round.ts';

/** Resolves when the caller may have another slice of time, which keeps replays from others' way. */
export type SliceLimiter = () => Promise<void>;

/** A finished round that can be played again. */
export interface Replay {
  /** The number of its last frame. */
  readonly ticks: number;
  /** A keyframe, and then the changes. There are fewer than `count` at the round's end. */
  frames(from: number, count: number, limiter: SliceLimiter): Promise<Frame[]>;
}

const SLICE_MS = 3;

const CACHE_BYTES = 64 * 2 ** 20;
/** A round that would need more for its snapshots has them further apart. */
const ROUND_BYTES = CACHE_BYTES / 4;
const SNAPSHOT_TICKS = 64;

/** A recorded round, with the worlds from which a seek can start. */
class Timeline {
  readonly bytes: number;
  readonly #snapshotTicks: number;
  readonly #snapshots: PlayedTick[];
  /** Whoever plays the round through asks for what follows this. */
  #latest: PlayedTick;

  constructor(readonly round: RecordedRound) {
    const { realTime, settings, recording } = round;
    const worldBytes = realTime.bytesOf(settings);
    const spacing = Math.ceil((recording.ticks * worldBytes) / ROUND_BYTES);
    this.#snapshotTicks = Math.max(SNAPSHOT_TICKS, spacing);
    const worlds = Math.floor(recording.ticks / this.#snapshotTicks) + 2;
    this.bytes = recording.inputs.length + worlds * worldBytes;
    this.#latest = firstTick(round);
    this.#snapshots = [this.#latest];
  }

  /** The last known tick that is not after this one. */
  nearest(number: number): PlayedTick {
    const latest = this.#latest;
    const snapshot = this.#snapshots.findLast((each) => each.number <= number) ?? latest;
    return latest.number > snapshot.number && latest.number <= number ? latest : snapshot;
  }

  after(played: PlayedTick): PlayedTick {
    const next = (this.#latest = nextTick(this.round, played));
    if (next.number === this.#snapshots.length * this.#snapshotTicks) this.#snapshots.push(next);
    return next;
  }
}

/** Plays finished rounds again from their recordings, on any node. */
export class Replays {
  readonly #timelines = new LRUCache<string, Timeline>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });
  /** One reader of a round at a time, so that the first one's snapshots serve the others. */
  readonly #readers = new Queues();

  constructor(private readonly store: RecordingStore) {}

  /** Null for a round that has no recording. */
  async of(game: Game): Promise<Replay | null> {
    const { id } = game.config;
    const head = await this.store.recordingHead(id);
    if (!head) return null;
    const { ticks } = head;
    return {
      ticks,
      frames: (from, count, limiter) => {
        orThrow(refuseOtherRules(realTimeOf(game), head));
        orThrow(withinRange('from', from, 0, ticks));
        const last = Math.min(from + count - 1, ticks);
        return this.#readers.run(id, () => this.#play(game, from, last, limiter));
      },
    };
  }

  async #play(game: Game, from: number, last: number, limiter: SliceLimiter): Promise<Frame[]> {
    if (last < from) return [];
    await limiter();
    let sliceEnds = performance.now() + SLICE_MS;
    const timeline = await this.#timelineOf(game, last);
    const { realTime } = timeline.round;
    let played = timeline.nearest(from);
    const frames = played.number === from ? [realTime.frame(played.world, null)] : [];
    while (played.number < last) {
      if (performance.now() > sliceEnds) {
        await limiter();
        sliceEnds = performance.now() + SLICE_MS;
      }
      const before = played.number < from ? null : played.world;
      played = timeline.after(played);
      if (played.number >= from) frames.push(realTime.frame(played.world, before));
    }
    return frames;
  }

  /** If another node ended the round, the last of its recording is stored a moment later. */
  async #timelineOf(game: Game, tick: number): Promise<Timeline> {
    const { id, settings, seed } = game.config;
    const known = this.#timelines.get(id);
    if (known && known.round.recording.ticks >= tick) return known;
    const recording = await this.store.recording(id);
    if (!recording) throw new RangeError(`The recording of ${id} is gone.`);
    const chance = chanceFrom(seed);
    const timeline = new Timeline({ realTime: realTimeOf(game), settings, chance, recording });
    this.#timelines.set(id, timeline);
    return timeline;
  }
}
