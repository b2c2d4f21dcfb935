import type { Time } from './time.ts';

/** Called with an error that no caller waits for. `subject` is such as a game's id. */
export type Report = (error: unknown, subject: string) => void;

/** Runs work that no caller waits for, and lets a shutdown wait for it. */
export class BackgroundJobs {
  readonly #underWay = new Set<Promise<void>>();
  readonly #cancels: (() => void)[] = [];
  #isStopped = false;

  constructor(
    private readonly time: Time,
    private readonly report: Report,
  ) {}

  /** It never rejects. */
  run(subject: string, job: () => Promise<unknown>): Promise<void> {
    if (this.#isStopped) return Promise.resolve();
    const done: Promise<void> = job()
      .catch((error: unknown) => {
        this.report(error, subject);
      })
      .then(() => void this.#underWay.delete(done));
    this.#underWay.add(done);
    return done;
  }

  /** Runs a job again and again, with this pause before each time. With `Infinity` it never runs. */
  every(pauseMs: number, job: () => Promise<unknown>): void {
    const slot = this.#cancels.length;
    const schedule = () => {
      if (this.#isStopped || pauseMs === Infinity) return;
      this.#cancels[slot] = this.time.after(pauseMs, () => void this.run('', job).then(schedule));
    };
    schedule();
  }

  async idle(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    for (const cancel of this.#cancels) cancel();
    return this.idle();
  }
}
