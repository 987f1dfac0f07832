import type { Clock, NewId } from "../../application/async/clock.ts";

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};

export const randomId: NewId = () => crypto.randomUUID();
