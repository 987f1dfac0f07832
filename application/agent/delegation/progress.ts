import { clip } from "../../../domain/partner/activity.ts";
import type { Task } from "../../../domain/partner/delegation/request.ts";
import { hasEnded, type Branch } from "../../../domain/partner/delegation/tree.ts";
import type { Cancel, Clock } from "../../async/clock.ts";
import { Observable } from "../../async/signal.ts";

export const HEARTBEAT_MS = 1_000;
const TASK_CHARACTERS = 200;

/** The tree of subagents at work. It beats every second while there is one, and is empty and silent otherwise. */
export class Progress {
  readonly branches = new Observable<Branch[]>([]);
  #lastId = 0;
  #cancelBeat: Cancel | undefined;

  constructor(private readonly clock: Clock) {}

  add({ agent, task }: Task, parentId: number | undefined): number {
    const id = ++this.#lastId;
    this.#show([
      ...this.branches.get(),
      { id, parentId, agent, task: clip(task, TASK_CHARACTERS), state: "queued", seconds: 0 },
    ]);
    return id;
  }

  update(id: number, changes: Partial<Pick<Branch, "state" | "step">>): void {
    this.#show(this.branches.get().map((branch) => (branch.id === id ? { ...branch, ...changes } : branch)));
  }

  #show(branches: Branch[]): void {
    if (branches.every(hasEnded)) {
      this.#cancelBeat?.();
      this.#cancelBeat = undefined;
      return this.branches.set([]);
    }
    this.#cancelBeat ??= this.clock.after(HEARTBEAT_MS, () => this.#beat());
    this.branches.set(branches);
  }

  #beat(): void {
    this.#cancelBeat = undefined;
    const isTimed = ({ state }: Branch) => state === "working" || state === "delegating";
    this.#show(
      this.branches.get().map((each) => (isTimed(each) ? { ...each, seconds: each.seconds + 1 } : each)),
    );
  }
}
