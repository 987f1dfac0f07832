/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export class FakeClock {
  #now = 0;
  timers = new Set();

  now() {
    return this.#now;
  }

  after(delayMs, task) {
    const timer = { at: this.#now + delayMs, task };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  async advance(durationMs) {
    const end = this.#now + durationMs;
    for (;;) {
      await settle();
      const [next] = [...this.timers].filter(({ at }) => at <= end).toSorted((a, b) => a.at - b.at);
      this.#now = next?.at ?? end;
      if (!next) return;
      this.timers.delete(next);
      next.task();
    }
  }
}
