import { statSync } from 'node:fs';

const POLL_MS = 100;

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}

/**
 * Polls paths, and not the files behind them. So it follows a file that is saved by renaming another
 * over it, and one on a container's or a network's mount. Node's `watchFile` does too, but takes its
 * first look later, and misses a save that comes before that.
 */
export class FileWatcher {
  #stamps = new Map<string, string>();
  readonly #timer;

  constructor(onChange: () => void) {
    let wasChanging = false;
    this.#timer = setInterval(() => {
      const before = this.#stamps;
      this.#stamps = new Map([...before.keys()].map((path) => [path, stampOf(path)]));
      const isChanging = [...before].some(([path, stamp]) => this.#stamps.get(path) !== stamp);
      // An editor may save in several steps, or several files at once.
      if (wasChanging && !isChanging) onChange();
      wasChanging = isChanging;
    }, POLL_MS);
  }

  /** From now on watches just these. */
  watch(paths: readonly string[]): void {
    this.#stamps = new Map(paths.map((path) => [path, this.#stamps.get(path) ?? stampOf(path)]));
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
