import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";

/** What the writer can tell the partner. */
export class PartnerActions {
  /** Set by whatever asks for Review all, and cleared by the button once it is showing the cost. */
  readonly wantsReview = new Observable(false);

  constructor(private readonly core: Core<"host" | "activeDocument">) {}

  async start(): Promise<void> {
    const { id: documentId, draft } = this.core.activeDocument;
    if (documentId)
      await this.core.host.ask("partner.start", {
        type: "caret",
        documentId,
        blockId: draft?.caretBlockId(),
      });
  }
}
