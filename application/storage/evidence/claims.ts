import { checkGrounds, seenByClaims, sentenceAt, supersedes } from "../../../domain/evidence/claim.ts";
import { inContext } from "../../../domain/manuscript/anchor/anchor.ts";
import { followSave } from "../../../domain/manuscript/anchor/following.ts";
import { confirmAnchor, STALE } from "../../../domain/manuscript/anchor/staleness.ts";
import { passagesOf } from "../../../domain/manuscript/document/passage.ts";
import { done, type Result } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Commit, Committer } from "../committer.ts";
import type { Follower, Save } from "../manuscript/followers.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";

/** Records verdicts, and keeps each on its sentence. How it stands with the sources is for the ledger to say. */
export class Claims implements Follower {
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
    const evidence = await this.analysis.call("evidence.verify", {
      projectId,
      quotes,
      about: inContext(anchor),
    });
    if (!evidence.ok) return evidence;
    const grounded = checkGrounds(conclusion.verdict, evidence.value);
    if (!grounded.ok) return grounded;

    return this.committer.run((commit) => {
      const { blocks, claims } = this.stores;
      const blockOf = (blockId: string) => blocks.get(documentId, blockId);
      const quoted = confirmAnchor(anchor, { blockOf, readRevision });
      const sentence = quoted.ok && sentenceAt(quoted.value, passagesOf(blockOf(anchor.blockId)!.block));
      if (!sentence) return STALE;
      for (const earlier of claims.filedUnder([anchor.blockId])) {
        const isInBlock = earlier.documentId === documentId && earlier.anchor.blockId === anchor.blockId;
        if (isInBlock && supersedes(sentence, earlier)) claims.remove(earlier.id);
      }
      const place = { id: this.newId(), documentId, anchor: sentence };
      claims.put({ ...place, ...conclusion, evidence: evidence.value, checkedAt: commit.at });
      commit.publish(projectId, { type: "claims.changed", documentId });
      return done;
    });
  }

  follow(commit: Commit, save: Save, keys: string[]): void {
    const followed = followSave(this.stores.claims.filedUnder(keys), seenByClaims(save));
    for (const [claim, place] of followed) this.stores.claims.put({ ...claim, ...place });
    if (followed.some(([claim, place]) => claim.documentId !== place.documentId))
      commit.publish(save.projectId, { type: "claims.changed", documentId: save.documentId });
  }
}
