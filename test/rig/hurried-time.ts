/** Time for a server that passes as it really does, until the test has no more use for waiting. */
export class HurriedTime {
  #rate = 1;
  #since = Date.now();
  #timers = new Set();

  now = () => this.#since + (Date.now() - this.#since) * this.#rate;
  uptime = this.now;
  onInterruption() {}

  after(ms, call) {
    const timer = { due: this.now() + ms, call };
    this.#set(timer);
    return () => this.#clear(timer);
  }

  /** From now on it passes five times as fast. */
  hurry() {
    [this.#since, this.#rate] = [Date.now(), 5];
    for (const timer of [...this.#timers]) {
      this.#clear(timer);
      this.#set(timer);
    }
  }

  #set(timer) {
    const ring = () => (this.#clear(timer), timer.call());
    timer.handle = setTimeout(ring, Math.ceil((timer.due - this.now()) / this.#rate));
    this.#timers.add(timer);
  }

  #clear(timer) {
    clearTimeout(timer.handle);
    this.#timers.delete(timer);
  }
}
