import type { Spend } from "../../../domain/partner/budget.ts";
import { Observable } from "../../async/signal.ts";
import type { ReviewEstimate } from "../../contracts/partner.ts";
import type { Core } from "../core.ts";

/** What the writer can tell the partner. */
export class PartnerActions {
  /** Set by whatever asks for Review all, and cleared by the button once it is showing the cost. */
  readonly wantsReview = new Observable(false);

  constructor(private readonly core: Core<"host" | "activeDocument">) {}

  async start(): Promise<void> {
    const open = this.core.activeDocument.current.get();
    if (!open) return;
    const scope = {
      type: "caret" as const,
      documentId: open.document.id,
      blockId: open.draft?.caretBlockId(),
    };
    await this.core.host.ask("partner.start", scope);
  }

  estimateReview(): Promise<ReviewEstimate | undefined> {
    return this.core.host.ask("review.estimate", null);
  }

  async reviewAll(budget: Spend): Promise<void> {
    await this.core.host.ask("partner.start", { type: "all", budget });
  }

  async stop(): Promise<void> {
    await this.core.host.ask("partner.stop", null);
  }
}
