import { hasItsSentence, holdsWords, type Claim, type LedgerEntry } from "../../domain/evidence/claim.ts";
import { attentionTo, joinStretches, type Coverage } from "../../domain/evidence/coverage.ts";
import type { Evidence } from "../../domain/evidence/evidence.ts";
import { isInDoubt } from "../../domain/evidence/ledger.ts";
import { reopens } from "../../domain/evidence/ranking.ts";
import { wasAbsentAt } from "../../domain/library/source/source.ts";
import { nextTurn } from "../async/next-turn.ts";
import type { IndexedProject } from "./indexed-project.ts";

const CANDIDATES = 8;

/** Works out how each recorded verdict stands against the draft and the sources as they are now. */
export class Ledger {
  readonly #reopenings = new Map<string, { sourcesVersion: number; by: Evidence | undefined }>();

  constructor(private readonly project: IndexedProject) {}

  /** In the order of the text. */
  async entries(): Promise<LedgerEntry[]> {
    const all: LedgerEntry[] = [];
    for (const documentId of this.project.documents.keys()) all.push(...(await this.#entriesOf(documentId)));
    return all;
  }

  async coverage(): Promise<Coverage[]> {
    const queried = new Set((await this.entries()).filter(isInDoubt).map(({ blockId }) => blockId));
    return [...this.project.documents.keys()].map((documentId) => {
      for (const { anchor } of this.project.stores.suggestions.list(documentId, "open"))
        queried.add(anchor.blockId);
      const indexed = this.project.blocksOf(documentId);
      const blocks = this.project.stores.blocks.stamps(documentId).map(({ blockId, ...stamp }) => ({
        blockId,
        attention: attentionTo(stamp, queried.has(blockId)),
        words: indexed.get(blockId)?.words ?? 0,
      }));
      return { documentId, stretches: joinStretches(blocks) };
    });
  }

  async #entriesOf(documentId: string): Promise<LedgerEntry[]> {
    const blocks = this.project.blocksOf(documentId);
    const byBlock = new Map<string, Map<string, LedgerEntry>>();
    for (const claim of this.project.stores.claims.list(documentId)) {
      const { anchor, loss: _loss, movedFrom: _movedFrom, ...verdict } = claim;
      const { blockId, quote: sentence } = anchor;
      const standing = await this.#standingOf(claim);
      // A later verdict on a sentence that has moved replaces the one that followed it there.
      const entry = { ...verdict, blockId, sentence, ...standing };
      byBlock.set(blockId, (byBlock.get(blockId) ?? new Map()).set(sentence, entry));
    }
    return [...blocks.keys()].flatMap((blockId) => [...(byBlock.get(blockId)?.values() ?? [])]);
  }

  async #standingOf(claim: Claim): Promise<Pick<LedgerEntry, "standing" | "reopenedBy">> {
    if (!hasItsSentence(claim)) return { standing: "sentence-changed" };
    if (!claim.evidence.every((evidence) => this.#isStillThere(evidence)))
      return { standing: "source-removed" };
    const { sourcesVersion } = this.project;
    if (this.#reopenings.get(claim.id)?.sourcesVersion !== sourcesVersion) {
      this.#reopenings.set(claim.id, { sourcesVersion, by: await this.#newerPassageOn(claim) });
    }
    const reopenedBy = this.#reopenings.get(claim.id)?.by;
    return reopenedBy ? { standing: "reopened", reopenedBy } : { standing: "current" };
  }

  #isStillThere({ sourceId, documentId = "", blockId = "", quote }: Evidence): boolean {
    if (sourceId) return this.project.sources.has(sourceId);
    const version =
      this.project.documents.has(documentId) && this.project.stores.blocks.get(documentId, blockId);
    return Boolean(version && holdsWords(version, quote));
  }

  async #newerPassageOn({ anchor, checkedAt }: Claim): Promise<Evidence | undefined> {
    const newer = [...this.project.sources.values()].filter((source) => wasAbsentAt(source, checkedAt));
    if (newer.length === 0) return undefined;
    await nextTurn();
    const ownerIds = newer.map(({ id }) => id);
    const found = this.project.search
      .find("sources", anchor.quote, { ownerIds, candidates: CANDIDATES })
      .find(reopens);
    return found && this.project.evidenceOf(found);
  }
}
