import { STATUS_SENTENCES } from "../../domain/partner/activity-sentences.ts";
import { safeToShow, withActivity, type Activity } from "../../domain/partner/activity.ts";
import type { Notice } from "../contracts/notice.ts";
import type { PartnerState } from "../contracts/partner.ts";

/** This launch's activity, in memory only. Nothing reaches a window without passing through it. */
export class ActivityRing {
  #entries: Activity[] = [];
  #partner: PartnerState | undefined;
  #count = 0;

  constructor(
    private readonly now: () => number,
    private readonly publish: (notice: Notice) => void,
  ) {}

  get entries(): Activity[] {
    return this.#entries;
  }

  /** Publishes a notice from the agent process, and keeps what it adds to the ring. */
  relay(notice: Notice): void {
    if (notice.type === "agent.activity") return this.#record(notice.activity);
    this.publish(notice);
    if (notice.type === "agent.runtime") this.#notePartner(notice.state);
  }

  /** For when the agent process has gone, and cannot say how its work ended. */
  failRunning(): void {
    for (const entry of this.#entries)
      if (entry.state === "running") this.#record({ ...entry, state: "failed" });
  }

  #record(activity: Activity): void {
    const safe = safeToShow(activity);
    this.#entries = withActivity(this.#entries, safe);
    this.publish({ type: "agent.activity", activity: safe });
  }

  #notePartner(partner: PartnerState): void {
    const { status, diagnostic, model, sessionId } = partner;
    const before = this.#partner;
    this.#partner = partner;
    if (model && model !== before?.model) {
      this.#note("lifecycle", `The partner is ready, with ${model}.`, { model, sessionId });
    }
    if (status === before?.status && diagnostic === before.diagnostic) return;
    if (status === "stopped" && model !== before?.model) return;
    const kind = status === "error" || status === "offline" ? "error" : "loop";
    this.#note(kind, `${STATUS_SENTENCES[status]} ${diagnostic ?? ""}`, partner);
  }

  #note(kind: Activity["kind"], summary: string, detail: unknown): void {
    const state = kind === "error" ? "failed" : "done";
    this.#record({ id: `host:${++this.#count}`, at: this.now(), kind, state, summary, detail });
  }
}
