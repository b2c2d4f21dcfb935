import { LineProgram, type Patience } from '../line-protocol/line-program.ts';
import type { ProgramFault } from '../subprocess.ts';

/** A copy of a program for each game that it plays at once, so that no game waits for another. */
export class ProgramCopies {
  isStopped = false;
  readonly #byGame = new Map<string, LineProgram>();
  /** One is kept ready, and the first starts at once, so that a wrong command shows before any game. */
  #idle: LineProgram | undefined;
  readonly #running = new Set<LineProgram>();

  constructor(
    private readonly command: string,
    private readonly patience: Patience,
    private readonly onFault: (fault: ProgramFault) => void,
  ) {
    this.#idle = this.#start();
  }

  /** The same copy until it fails, or its game is released. Null once they are stopped. */
  for(gameId: string): LineProgram | null {
    if (this.isStopped) return null;
    let copy = this.#byGame.get(gameId);
    if (!copy || copy.fault) {
      copy = this.#idle && !this.#idle.fault ? this.#idle : this.#start();
      this.#idle = undefined;
      this.#byGame.set(gameId, copy);
    }
    return copy;
  }

  release(gameId: string): void {
    const copy = this.#byGame.get(gameId);
    if (!copy) return;
    this.#byGame.delete(gameId);
    if (this.#idle) void this.#stop(this.#idle);
    this.#idle = copy;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all([...this.#running].map((copy) => this.#stop(copy)));
  }

  #start(): LineProgram {
    const copy: LineProgram = new LineProgram(this.command, this.patience, (fault) => {
      void this.#stop(copy);
      if (!this.isStopped) this.onFault(fault);
    });
    this.#running.add(copy);
    return copy;
  }

  async #stop(copy: LineProgram): Promise<void> {
    await copy.stop();
    this.#running.delete(copy);
  }
}
