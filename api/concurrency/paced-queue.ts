/** A task writes to a socket, which takes some 30 µs. */
const FEWEST_A_SLICE = 8;

/** A long queue has larger slices, so that it is through in about a second. */
const MOST_SLICES = 800;

/** The shortest that Node's timers give. */
const PAUSE_MS = 1;

/** Runs a task for each of many sockets, a few at a time, so that a move never waits for them all. */
export class PacedQueue {
  readonly #tasks: (() => void)[] = [];
  #sliceSize = FEWEST_A_SLICE;

  add(task: () => void): void {
    const length = this.#tasks.push(task);
    if (length === 1) setTimeout(this.#runSlice, PAUSE_MS);
    this.#sliceSize = Math.max(this.#sliceSize, length / MOST_SLICES);
  }

  readonly #runSlice = () => {
    const slice = this.#tasks.splice(0, this.#sliceSize);
    if (this.#tasks.length > 0) setTimeout(this.#runSlice, PAUSE_MS);
    else this.#sliceSize = FEWEST_A_SLICE;
    for (const task of slice) task();
  };
}
