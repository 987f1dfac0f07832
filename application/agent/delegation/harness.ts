import type { Activity } from "../../../domain/partner/activity.ts";
import type { Roster } from "../../../domain/partner/delegation/agent.ts";
import { describeDelegation } from "../../../domain/partner/delegation/guidance.ts";
import {
  addUsage,
  cacheHitRate,
  NO_USAGE,
  type PromptUsage,
} from "../../../domain/partner/reading/gauges.ts";
import { Observable } from "../../async/signal.ts";
import { IDLE_HARNESS, type HarnessStatus } from "../../contracts/partner.ts";
import type { DiscoverAgents } from "./ports.ts";

/** What the harness's hooks ask of Scribe, and the figures that they gather for the window. */
export class Harness {
  readonly status = new Observable(IDLE_HARNESS);
  #usage = NO_USAGE;
  readonly #activeTools = new Map<string, string>();
  readonly #delays = new Map<string, string>();

  constructor(private readonly discoverAgents: DiscoverAgents) {}

  readonly discover = async (): Promise<Roster> => {
    const roster = await this.discoverAgents();
    if (roster.faults.join() !== this.status.get().agentFaults.join())
      this.show({ agentFaults: roster.faults });
    return roster;
  };

  async delegationGuidance(isBrief: boolean): Promise<string> {
    return describeDelegation((await this.discover()).agents, [], isBrief);
  }

  /** The cache belongs to a model, so its rate starts again with each. */
  sessionStarted(): void {
    this.#usage = NO_USAGE;
    this.show({ cacheHitRate: undefined });
  }

  toolStarted(callId: string, name: string): void {
    this.#activeTools.set(callId, name);
    this.#showTools();
  }

  toolEnded(callId: string): void {
    this.#activeTools.delete(callId);
    this.#showTools();
  }

  replied(usage: PromptUsage): void {
    this.#usage = addUsage(this.#usage, usage);
    this.show({ cacheHitRate: cacheHitRate(this.#usage) });
  }

  /** Of several requests that are held up at once, the last to say so is shown. */
  noteDelay({ id, kind, state, summary }: Activity): void {
    if (kind !== "delay") return;
    this.#delays.delete(id);
    if (state === "running") this.#delays.set(id, summary);
    this.show({ delay: [...this.#delays.values()].at(-1) });
  }

  show(changes: Partial<HarnessStatus>): void {
    this.status.set({ ...this.status.get(), ...changes });
  }

  #showTools(): void {
    this.show({ activeTools: [...new Set(this.#activeTools.values())] });
  }
}
