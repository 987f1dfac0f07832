import type { Spend } from "../../../domain/partner/budget.ts";
import { Observable } from "../../async/signal.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { ReviewEstimate } from "../../contracts/partner.ts";
import type { Alerts } from "../alerts.ts";
import type { ActiveDocument } from "../manuscript/active-document.ts";

/** What the writer can tell the partner. */
export class PartnerActions {
  /** Set by whatever asks for Review all, and cleared by the button once it is showing the cost. */
  readonly wantsReview = new Observable(false);

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly activeDocument: ActiveDocument,
    private readonly alerts: Alerts,
  ) {}

  /** Saves first, so that the cycle reads what is on the page. */
  async start(): Promise<void> {
    const open = this.activeDocument.current.get();
    if (!open || !(await this.activeDocument.flush())) return;
    const scope = {
      type: "caret" as const,
      documentId: open.document.id,
      blockId: open.draft?.caretBlockId(),
    };
    this.alerts.unwrap(await this.bridge.call("partner.start", scope));
  }

  async estimateReview(): Promise<ReviewEstimate | undefined> {
    if (!(await this.activeDocument.flush())) return undefined;
    return this.alerts.unwrap(await this.bridge.call("review.estimate", null));
  }

  async reviewAll(budget: Spend): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("partner.start", { type: "all", budget }));
  }

  async stop(): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("partner.stop", null));
  }
}
