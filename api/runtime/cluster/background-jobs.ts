import { Routine } from '../../concurrency/periodic-task.ts';
import { StoreFailure } from '../../../db/store.ts';
import type { Report } from '../clocks/timers.ts';

/** How long lost news, or a dead node's work, waits to be found. */
export const POLL_MS = 1000;

/** The work that no caller waits for. What an outage fails is made up for by the next poll. */
export class Chores {
  readonly #routines: Routine[] = [];
  readonly #underWay = new Set<Promise<void>>();
  #isStopped = false;

  constructor(readonly report: Report) {}

  every(ms: number, job: () => Promise<unknown>): void {
    this.#routines.push(
      new Routine(ms, job, (fault) => {
        this.report(fault, '');
      }),
    );
  }

  /** It never rejects, so one game's fault leaves the others of a poll alone. */
  do(gameId: string, job: () => Promise<unknown>): Promise<void> {
    if (this.#isStopped) return Promise.resolve();
    const done: Promise<void> = job()
      .catch((fault: unknown) => {
        if (!(fault instanceof StoreFailure)) this.report(fault, gameId);
      })
      .then(() => void this.#underWay.delete(done));
    this.#underWay.add(done);
    return done;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#routines.map((each) => each.stop()), ...this.#underWay]);
  }
}
