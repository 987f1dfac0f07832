import { displacementInWords } from "../../../domain/data/displacement.ts";
import { messageOf, ok } from "../../../domain/result.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Committer } from "../committer.ts";
import type { Reinstatement } from "../data/displacement.ts";
import type { Stores } from "../ports.ts";
import type { Documents } from "./documents.ts";
import { Lineage } from "./lineage.ts";
import { LostText } from "./lost-text.ts";
import type { SessionTexts } from "./session-texts.ts";

export interface ContinuityPorts {
  stores: Stores;
  committer: Committer;
  /** The data folder's path. */
  folder: string;
  sessionTexts: SessionTexts;
  reinstatement: Pick<Reinstatement, "pending" | "clear">;
  warn: (message: string) => void;
}

/** Carries the writer's text across a library that is restored or replaced while a window is open. */
export function openContinuity(ports: ContinuityPorts, documents: Documents) {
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
    /** Nobody is listening yet while storage starts. */
    tellNews(): void {
      if (news) ports.warn(news);
      news = undefined;
    },
    handlers: {
      "document.findBase": (base: StorageInput<"document.findBase">) => {
        const found = lineage.find(base);
        if (!found.ok) return found;
        const { revision } = found.value;
        return ok({ revision, origin: lineage.originOf(base.documentId, revision) ?? base.origin });
      },
      "document.keepLost": (text: StorageInput<"document.keepLost">) => lostText.keep(text),
      "document.open": ({ documentId }: StorageInput<"document.open">) => {
        const opened = documents.open(documentId);
        if (!opened.ok) return opened;
        sessionTexts.follow(documentId, opened.value.blocksJson);
        return ok({ ...opened.value, origin: lineage.originOf(documentId, opened.value.document.revision) });
      },
      "document.save": lineage.guard((save) => sessionTexts.during(save, () => documents.save(save))),
    },
  };
}
