import { displacementInWords } from "../../../domain/data/displacement.ts";
import { messageOf } from "../../../domain/result.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Documents } from "./documents.ts";
import { Lineage } from "./lineage.ts";
import { LostText } from "./lost-text.ts";

/** Carries the writer's text across a library that is restored or replaced while a window is open. */
export function openContinuity(ports: StoragePorts, documents: Documents) {
  const { stores, committer, sessionTexts, reinstatement } = ports;
  const lineage = new Lineage(stores, ports.folder);
  const lostText = new LostText(stores, committer, documents, lineage);
  committer.committed.subscribe((delivery) => sessionTexts.hear(delivery));

  function finishRecovery(): string | undefined {
    const displacement = reinstatement.pending();
    if (!displacement) return undefined;
    try {
      const outcome = lostText.putBack(displacement.texts);
      for (const { document } of displacement.texts) sessionTexts.follow(document.id);
      reinstatement.clear();
      return displacementInWords(displacement, outcome);
    } catch (error) {
      return `Text that was missing from the database is kept, and will be put back when Scribe next starts. ${messageOf(error)}`;
    }
  }
  let news = finishRecovery();

  return {
    lineage,
    lostText,
    /** Nobody is listening yet while storage starts. */
    tellNews(): void {
      if (news) ports.warn(news);
      news = undefined;
    },
  };
}

export type Continuity = ReturnType<typeof openContinuity>;
