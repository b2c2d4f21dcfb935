import type { Recorder, RecordingPart } from '../../engine/recording.ts';
import type { Core } from '../core.ts';

/** The most of a replay that a crash can take. */
const SAVE_MS = 5000;

/**
 * Stores a round's recording as it grows. No tick waits for that, and what a failed write left out
 * goes with the next. The last of it is in the commit that ends the round.
 */
export class RecordingWriter {
  #savedTick = -1;
  /** In uptime. */
  #dueAt: number;

  constructor(
    private readonly core: Core,
    private readonly id: string,
  ) {
    this.#dueAt = core.time.uptime() + SAVE_MS;
  }

  unsaved(recorder: Recorder): RecordingPart[] {
    return recorder.partsAfter(this.#savedTick);
  }

  saveIfDue(recorder: Recorder): void {
    if (this.core.time.uptime() >= this.#dueAt) this.save(recorder);
  }

  save(recorder: Recorder): void {
    const { jobs, store, time } = this.core;
    this.#dueAt = time.uptime() + SAVE_MS;
    void jobs.run(this.id, async () => {
      // In order, so that what is stored never has a gap.
      for (const part of this.unsaved(recorder)) {
        await store.saveRecording(this.id, part);
        this.#savedTick = Math.max(this.#savedTick, part.ticks);
      }
    });
  }
}
