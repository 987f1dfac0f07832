import type { Spend } from "../../domain/budget/budget.ts";
import type { Suggestion } from "../../domain/suggestion/suggestion.ts";
import type { ReviewEstimate } from "../contracts/agent.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import { Observable } from "../signal.ts";
import type { Alerts } from "./alerts.ts";
import type { Desk } from "./desk.ts";

/** What the writer can tell the partner, and say to its suggestions. */
export class PartnerActions {
  /** Set by whatever asks for Review all, and cleared by the button once it is showing the cost. */
  readonly wantsReview = new Observable(false);

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly desk: Desk,
    private readonly alerts: Alerts,
  ) {}

  /** Saves first, so that the cycle reads what is on the page. */
  async start(): Promise<void> {
    const open = this.desk.current.get();
    if (!open || !(await this.desk.flush())) return;
    const scope = {
      type: "caret" as const,
      documentId: open.document.id,
      blockId: open.draft?.caretBlockId(),
    };
    this.alerts.unwrap(await this.bridge.call("partner.start", scope));
  }

  async estimateReview(): Promise<ReviewEstimate | undefined> {
    if (!(await this.desk.flush())) return undefined;
    return this.alerts.unwrap(await this.bridge.call("review.estimate", null));
  }

  async reviewAll(budget: Spend): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("partner.start", { type: "all", budget }));
  }

  async pin({ id }: Suggestion, isPinned: boolean): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("suggestion.pin", { suggestionId: id, isPinned }));
  }

  async stop(): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("partner.stop", null));
  }

  accept(suggestion: Suggestion): void {
    if (this.desk.current.get()?.accept(suggestion)) return;
    this.alerts.raise("The words that this suggestion was about have changed, so it was not applied.");
  }

  dismiss({ id }: Suggestion, reason?: string): void {
    this.desk.current.get()?.decide({ type: "dismiss", suggestionId: id, reason });
  }
}
