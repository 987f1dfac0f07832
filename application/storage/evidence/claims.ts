import { checkGrounds, sentenceAt, supersedes } from "../../../domain/evidence/claim.ts";
import { passagesOf } from "../../../domain/manuscript/document/passage.ts";
import { done, refuse, type Result } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Committer } from "../committer.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";

const CHANGED = refuse(
  "stale",
  "The writer has changed that passage since you read it. It will be offered again.",
);

/** Records verdicts. Whether one still holds is worked out when the ledger is read, so a save pays nothing. */
export class Claims {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly analysis: Analysis,
    private readonly newId: NewId,
  ) {}

  async record(command: StorageInput<"claims.record">): Promise<Result<null>> {
    const { documentId, anchor, readRevision, quotes, ...conclusion } = command;
    const projectId = this.stores.documents.get(documentId)?.projectId;
    if (!projectId) return NO_SUCH_DOCUMENT;
    const evidence = await this.analysis.call("evidence.verify", { projectId, quotes });
    if (!evidence.ok) return evidence;
    const grounded = checkGrounds(conclusion.verdict, evidence.value);
    if (!grounded.ok) return grounded;

    return this.committer.run((commit) => {
      const { blockId } = anchor;
      const version = this.stores.blocks.get(documentId, blockId);
      const sentence =
        version && version.changedRevision <= readRevision && sentenceAt(anchor, passagesOf(version.block));
      if (!sentence) return CHANGED;
      for (const earlier of this.stores.claims.list(documentId, blockId)) {
        if (supersedes(sentence, earlier, version)) this.stores.claims.remove(earlier.id);
      }
      const place = { documentId, blockId, sentence };
      this.stores.claims.add({
        id: this.newId(),
        ...place,
        ...conclusion,
        evidence: evidence.value,
        checkedAt: commit.at,
      });
      commit.publish(projectId, { type: "claims.changed", documentId });
      return done;
    });
  }
}
