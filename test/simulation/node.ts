/** One run of one server process. Once it is down, none of its timers fires and none of its calls returns. */
export class Node {
  /** These two are null until it has started, and after it has gone down. */
  runtime = null;
  tournaments = null;
  isDown = false;
  #cancels = new Set();

  constructor(name, time) {
    this.name = name;
    this.time = {
      now: time.now,
      uptime: time.uptime,
      after: (ms, call) => {
        const stop = time.after(ms, () => this.#cancels.delete(cancel) && call());
        const cancel = () => this.#cancels.delete(cancel) && stop();
        this.#cancels.add(cancel);
        return cancel;
      },
      onInterruption: (listener) => time.onInterruption((ms) => this.isDown || listener(ms)),
    };
  }

  goDown() {
    this.runtime = this.tournaments = null;
    this.isDown = true;
    for (const cancel of [...this.#cancels]) cancel();
  }
}
