import { StoreFailure } from '../../db/store.ts';

/** Does a job again and again, with a pause after each time. An outage only costs it a turn. */
export class Routine {
  #timer: NodeJS.Timeout;
  #underWay: Promise<unknown> | undefined;
  #isStopped = false;

  constructor(
    private readonly pauseMs: number,
    private readonly job: () => Promise<unknown>,
    private readonly report: (fault: unknown) => void,
  ) {
    this.#timer = setTimeout(this.#run, pauseMs);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#underWay;
  }

  readonly #run = () => {
    this.#underWay = this.job()
      .catch((fault: unknown) => {
        if (!(fault instanceof StoreFailure)) this.report(fault);
      })
      .finally(() => {
        if (!this.#isStopped) this.#timer = setTimeout(this.#run, this.pauseMs);
      });
  };
}
