import { seenByClaims, sentenceAt, supersedes } from "../../../domain/evidence/claim.ts";
import type { Anchor } from "../../../domain/manuscript/anchor/anchor.ts";
import { followSave } from "../../../domain/manuscript/anchor/following.ts";
import { confirmAnchor } from "../../../domain/manuscript/anchor/staleness.ts";
import { passagesOf } from "../../../domain/manuscript/document/passage.ts";
import { done, ok, type Result } from "../../../domain/result.ts";
import type { bookFactOperations } from "../../contracts/book-facts.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Commit } from "../committer.ts";
import type { Follower, Save } from "../manuscript/followers.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";

/** Records the facts of the book, and keeps each on its sentence, as a claim is kept. */
export class BookFacts implements Follower {
  constructor(private readonly ports: StoragePorts) {}

  record({ documentId, facts, shown }: StorageInput<"bookFacts.record">): Result<null> {
    const { stores, committer, newId } = this.ports;
    const projectId = stores.documents.get(documentId)?.projectId;
    if (!projectId) return NO_SUCH_DOCUMENT;
    return committer.run((commit) => {
      const placed = facts.flatMap((fact) => {
        const anchor = this.#sentenceOf(documentId, fact.anchor);
        return anchor ? { ...fact, id: newId(), documentId, anchor } : [];
      });
      for (const earlier of stores.bookFacts.filedUnder(placed.map(({ anchor }) => anchor.blockId))) {
        const isReplaced = placed.some(
          ({ anchor }) => anchor.blockId === earlier.anchor.blockId && supersedes(anchor, earlier),
        );
        if (earlier.documentId === documentId && isReplaced) stores.bookFacts.remove(earlier.id);
      }
      const page = { id: newId(), shown };
      for (const fact of placed) stores.bookFacts.put({ ...fact, page });
      commit.publish(projectId, { type: "bookFacts.changed" });
      return done;
    });
  }

  follow(_commit: Commit, save: Save, keys: string[]): void {
    const { bookFacts } = this.ports.stores;
    for (const [fact, place] of followSave(bookFacts.filedUnder(keys), seenByClaims(save)))
      bookFacts.put({ ...fact, ...place });
  }

  /** An edit elsewhere in the paragraph does not matter: a sentence that is unchanged will not be read again. */
  #sentenceOf(documentId: string, anchor: Anchor): Anchor | undefined {
    const version = this.ports.stores.blocks.get(documentId, anchor.blockId);
    const quoted = confirmAnchor(anchor, { blockOf: () => version, readRevision: Infinity });
    return quoted.ok ? sentenceAt(quoted.value, passagesOf(version!.block)) : undefined;
  }
}

export function bookFactHandlers(
  { stores, analysis }: StoragePorts,
  bookFacts: BookFacts,
): Handlers<typeof bookFactOperations> {
  // While there is no fact, nothing should wait for the thread.
  const hasAny = ({ projectId }: { projectId: string }) =>
    stores.documents.list(projectId).some(({ id }) => stores.bookFacts.stamp(id));
  return {
    "bookFacts.record": (input) => bookFacts.record(input),
    "bookFacts.markCompared": ({ ids }) => {
      stores.transaction(() => {
        for (const fact of ids.flatMap((id) => stores.bookFacts.get(id) ?? []))
          stores.bookFacts.put({ ...fact, page: undefined });
      });
      return done;
    },
    "bookFacts.relevant": (input) =>
      hasAny(input) ? analysis.call("bookFacts.relevant", input) : ok({ facts: [], byLine: [] }),
    "bookFacts.toCompare": (input) =>
      hasAny(input)
        ? analysis.call("bookFacts.toCompare", input)
        : ok({ waiting: 0, waitingTokens: 0, knownTokens: 0 }),
    "bookFacts.comparisons": (input) =>
      hasAny(input) ? analysis.call("bookFacts.comparisons", input) : ok([]),
    "bookFacts.list": (input) => analysis.call("bookFacts.list", input),
  };
}
