import type { ProgramFault } from '../subprocess.ts';

/** One run of a player's program, which lasts until its first fault. */
export interface Run {
  readonly fault: ProgramFault | null;
  stop(): Promise<void>;
}

/** After this many, waiting out its start-up time in every game would only hold up the series. */
const MOST_SILENT_STARTS = 3;

/** Starts a program when it is first needed, and again after each fault. */
export class Restarter<Each extends Run> {
  #run: Each | undefined;
  #silentStarts = 0;
  #stopping: Promise<unknown> = Promise.resolve();

  constructor(private readonly start: () => Each) {}

  /** The run for the next game. It is one that has failed, if the program has been given up on. */
  next(): Each {
    const run = this.#run;
    if (run && !run.fault) return run;
    if (run?.fault) {
      this.#silentStarts = run.fault.neverResponded ? this.#silentStarts + 1 : 0;
      if (this.#silentStarts >= MOST_SILENT_STARTS) return run;
      void this.stop();
    }
    return (this.#run = this.start());
  }

  get current(): Each | undefined {
    return this.#run;
  }

  /** Resolves once no run is left. `next` starts it again. */
  async stop(): Promise<void> {
    this.#stopping = Promise.all([this.#stopping, this.#run?.stop()]);
    if (this.#silentStarts < MOST_SILENT_STARTS) this.#run = undefined;
    await this.#stopping;
  }
}
