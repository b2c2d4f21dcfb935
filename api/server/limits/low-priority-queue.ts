import { RoundRobinQueue } from './round-robin-queue.ts';

/** Work that costs more than this goes by the low-priority queue. */
export const LIGHT_POINTS = 5000;

const POINTS_A_TURN = 20_000;

/** The queue rests twice as long as it has worked, once that is worth a timer. */
const REST_FACTOR = 2;
const SHORTEST_REST_MS = 20;
const LONGEST_REST_MS = 200;

/** Keeps costly work to a third of the time, whoever asks for it. Addresses take turns. */
export class LowPriorityQueue {
  readonly #waiting = new RoundRobinQueue<string, { points: number; go: () => void }>();
  #isBusy = false;
  #owedMs = 0;

  /** Resolves when the work may begin. */
  enter(address: string, points: number): Promise<void> {
    return new Promise((go) => {
      this.#waiting.add(address, { points, go });
      if (!this.#isBusy) setImmediate(this.#serve);
      this.#isBusy = true;
    });
  }

  readonly #serve = () => {
    if (this.#waiting.isEmpty) {
      this.#isBusy = false;
      return;
    }
    for (let spent = 0; spent < POINTS_A_TURN;) {
      const work = this.#waiting.take();
      spent += work?.points ?? Infinity;
      work?.go();
    }
    setImmediate(this.#rest, performance.now());
  };

  readonly #rest = (start: number) => {
    this.#owedMs += (performance.now() - start) * REST_FACTOR;
    if (this.#owedMs < SHORTEST_REST_MS) {
      this.#serve();
      return;
    }
    setTimeout(this.#serve, Math.min(this.#owedMs, LONGEST_REST_MS));
    this.#owedMs = 0;
  };
}
