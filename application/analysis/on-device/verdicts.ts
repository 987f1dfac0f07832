import { proposalOf, type Finding } from "../../../domain/evidence/checks/finding.ts";
import { proseOf } from "../../../domain/evidence/checks/prose.ts";
import { hasItsSentence, withoutObjects, type LedgerEntry } from "../../../domain/evidence/claim.ts";
import type { Judgement } from "../../../domain/evidence/on-device/judgement.ts";
import { spanInProse, type DraftSentence } from "../../../domain/evidence/on-device/statements.ts";
import type { ProvenanceMark, Tally } from "../../../domain/evidence/provenance.ts";
import { placeAt, type Anchor } from "../../../domain/manuscript/anchor/anchor.ts";
import { ON_DEVICE_CHECKER } from "../../../domain/suggestion/author.ts";
import type { IndexedProject } from "../indexed-project.ts";
import type { DraftSentences } from "./draft-sentences.ts";
import type { Judgements } from "./judgements.ts";

interface Placed extends Judgement {
  documentId: string;
  blockId: string;
  changedRevision: number;
  sentence: DraftSentence;
}

/** Gives those of the things that are anchored in a sentence, or round it. */
function onSentences<Thing extends { anchor: Anchor }>(things: Thing[]) {
  const byBlock = Map.groupBy(things, ({ anchor }) => anchor.blockId);
  return ({ blockId, sentence: { text } }: Placed) =>
    (byBlock.get(blockId) ?? []).filter(({ anchor: { prefix, quote, suffix } }) => {
      const [words, context] = [withoutObjects(quote), withoutObjects(prefix + quote + suffix)];
      // The same word may stand in another sentence of the block, but hardly with the same neighbours.
      const at = text.indexOf(words);
      const withNeighbours = text.slice(Math.max(0, at - 4), at + words.length + 4);
      return at < 0 ? words.includes(text) : context.includes(withNeighbours);
    });
}

/** The on-device checker's verdicts on the draft as it stands. The partner's and the writer's word outrank them. */
export class Verdicts {
  constructor(
    private readonly project: IndexedProject,
    private readonly sentences: DraftSentences,
    private readonly judgements: Judgements,
  ) {}

  /** A sentence that another check has a card on gets no second one. */
  findings(others: Finding[]): Finding[] {
    const othersOn = onSentences(others.map(({ proposal }) => proposal));
    return [...this.project.documents.keys()].flatMap((documentId) => {
      const claimsOn = this.#claimsOn(documentId);
      return this.#of(documentId).flatMap((placed) => {
        const { card, evidence, blockId, sentence } = placed;
        if (!card || othersOn(placed).length > 0) return [];
        if (claimsOn(placed).some(({ verdict }) => verdict !== "contradicted")) return [];
        const text = this.#proseOf(placed);
        if (text === undefined) return [];
        const fix = { ...card, ...spanInProse(text, sentence, card), evidence };
        return { documentId, proposal: { ...proposalOf({ blockId, text }, fix), author: ON_DEVICE_CHECKER } };
      });
    });
  }

  entries(): LedgerEntry[] {
    return [...this.project.documents.keys()].flatMap((documentId) =>
      this.#standing(documentId).map(({ blockId, sentence, verdict, note, evidence }) => ({
        id: `${blockId} ${sentence.run} ${sentence.from}`,
        documentId,
        blockId,
        sentence: sentence.text,
        verdict,
        note,
        evidence,
        model: ON_DEVICE_CHECKER.name,
        isOnDevice: true,
        checkedAt: 0,
        standing: "current",
      })),
    );
  }

  /** The sentences that their passages seem to contradict, with or without a card. */
  doubts(documentId: string, blockIds?: ReadonlySet<string>): ProvenanceMark[] {
    return this.#standing(documentId).flatMap((placed) => {
      const { verdict, blockId, sentence, evidence } = placed;
      const text =
        verdict === "contradicted" && (blockIds?.has(blockId) ?? true) ? this.#proseOf(placed) : undefined;
      if (text === undefined) return [];
      return { kind: "doubted", evidence: evidence[0], anchor: placeAt({ blockId, text }, sentence).anchor };
    });
  }

  /** Of one document, or else of all. */
  counts(documentId: string | undefined): Tally["verdicts"] {
    const documentIds = documentId ? [documentId] : [...this.project.documents.keys()];
    const byVerdict = Map.groupBy(
      documentIds.flatMap((id) => this.#standing(id)),
      ({ verdict }) => verdict,
    );
    return Object.fromEntries(Array.from(byVerdict, ([verdict, { length }]) => [verdict, length]));
  }

  #standing(documentId: string): Placed[] {
    const { suggestions } = this.project.stores;
    const claimsOn = this.#claimsOn(documentId);
    const cardsOn = (status: "open" | "dismissed") =>
      onSentences(suggestions.list(documentId, status).filter(({ author }) => author.kind === "check"));
    const [openOn, dismissedOn] = [cardsOn("open"), cardsOn("dismissed")];
    return this.#of(documentId).filter((placed) => {
      if (claimsOn(placed).length > 0) return false;
      // It must not call a sentence supported beside a card on its figure, nor repeat what the writer has denied.
      return (placed.verdict === "supported" ? openOn : dismissedOn)(placed).length === 0;
    });
  }

  #claimsOn(documentId: string) {
    return onSentences(this.project.stores.claims.list(documentId).filter(hasItsSentence));
  }

  #of(documentId: string): Placed[] {
    const all: Placed[] = [];
    for (const [blockId, { changedRevision, sentences }] of this.sentences.of(documentId)) {
      for (const sentence of sentences) {
        const judgement = this.judgements.get(sentence.text)?.judgement;
        // Its source may have been renamed since, or have gone.
        const source = this.project.sources.get(judgement?.evidence[0]?.sourceId ?? "")?.name;
        if (!judgement || source === undefined) continue;
        const evidence = judgement.evidence.map((each) => ({ ...each, source }));
        all.push({ ...judgement, evidence, documentId, blockId, changedRevision, sentence });
      }
    }
    return all;
  }

  /** None for a block that has been saved again since it was read. */
  #proseOf({ documentId, blockId, changedRevision, sentence }: Placed): string | undefined {
    const version = this.project.stores.blocks.get(documentId, blockId);
    return version?.changedRevision === changedRevision
      ? proseOf(version.block)[sentence.run]?.text
      : undefined;
  }
}
