import {
  attributedWork,
  isLineOfDialogue,
  notFoundNote,
  usageOf,
} from "../../domain/evidence/checks/attribution.ts";
import { copiedFix, groupCopies, marksLike, wholeCopyNote } from "../../domain/evidence/checks/copy-notes.ts";
import { creditsIn, type Credit } from "../../domain/evidence/checks/credit.ts";
import { inFootnote, proposalOf, type Finding, type Fix } from "../../domain/evidence/checks/finding.ts";
import type { Observation } from "../../domain/evidence/checks/observation.ts";
import { proseOf, type Prose } from "../../domain/evidence/checks/prose.ts";
import { quotationsOf } from "../../domain/evidence/checks/quoted-runs.ts";
import type { Work } from "../../domain/evidence/checks/works.ts";
import type { ProvenanceMark } from "../../domain/evidence/provenance.ts";
import { placeAt } from "../../domain/manuscript/anchor/anchor.ts";
import type { Span } from "../../domain/manuscript/text/fold.ts";
import type { CheckedBlock } from "./checked-blocks.ts";
import type { IndexedProject } from "./indexed-project.ts";

/** A lead-in may stand so many blocks before the last paragraph of its block quote. */
const BLOCKS_BACK = 8;
/** Of those, so many of the writer's own are read for a name. */
const PARAGRAPHS_BACK = 2;

/** An observation in its place. */
interface Seen {
  observation: Observation;
  blockId: string;
  /** Its block's place in the document, and its run's in the block. */
  blockIndex: number;
  run: number;
  /** How many words stand before its block. */
  position: number;
  /** What a quotation that was not found is attributed to. */
  work?: Work | undefined;
}

/** What takes more than one block to judge, for one revision of a document: whose a quotation is, and how long a copy. */
export class DocumentProvenance {
  readonly seen: Seen[] = [];
  readonly #blockIds: string[];
  readonly #prose = new Map<number, Prose[]>();
  #findings: Finding[] | undefined;

  constructor(
    private readonly project: IndexedProject,
    private readonly documentId: string,
    private readonly blocks: ReadonlyMap<string, CheckedBlock>,
    workOf: (credit: Credit) => Work | undefined,
  ) {
    this.#blockIds = [...blocks.keys()];
    let position = 0;
    this.#blockIds.forEach((blockId, blockIndex) => {
      blocks.get(blockId)!.observations.forEach((observations, run) => {
        for (const observation of observations)
          this.seen.push({ observation, blockId, blockIndex, run, position });
      });
      position += project.blocksOf(documentId).get(blockId)?.words ?? 0;
    });

    const ofDocument = usageOf(
      this.seen.map(({ observation }) => observation),
      workOf,
    );
    const talk = new Set(
      this.seen
        .filter(({ observation }) => isLineOfDialogue(observation, workOf))
        .flatMap(({ blockIndex }) => [blockIndex - 1, blockIndex, blockIndex + 1]),
    );
    for (const seen of this.seen) {
      const { credit, kind } = seen.observation;
      if (!credit) continue;
      // An essay may have a scene in it, where an author answers somebody.
      const isInScene = credit.manner === "spoken" && credit.speaker && talk.has(seen.blockIndex);
      const usage = isInScene ? { ...ofDocument, isStory: true } : ofDocument;
      const looksAround = credit.looksAround && !(usage.isStory && credit.manner === "spoken");
      seen.work = attributedWork((looksAround && this.#creditInContext(seen)) || credit, usage, workOf);
      const isDialogue = kind === "quotation-skipped" || (usage.isStory && credit.manner !== "written");
      seen.observation = {
        ...seen.observation,
        kind: seen.work || !isDialogue ? "quotation-not-found" : "quotation-skipped",
      };
    }
  }

  findings(): Finding[] {
    return (this.#findings ??= [...this.#notFound(), ...this.#copied()]);
  }

  marksOf(some: Seen[]): ProvenanceMark[] {
    return some.flatMap(({ observation: { kind, evidence, ...span }, blockId, blockIndex, run }) => {
      if (kind === "quotation-skipped") return [];
      const prose = this.#proseOf(blockIndex)[run];
      return prose ? { kind, evidence, anchor: placeAt({ blockId, text: prose.text }, span).anchor } : [];
    });
  }

  #notFound(): Finding[] {
    return this.seen.flatMap((seen) =>
      seen.work ? this.#finding(seen, (_, span) => notFoundNote(span, seen.observation, seen.work!)) : [],
    );
  }

  #copied(): Finding[] {
    const copies = groupCopies(this.seen.filter(({ observation }) => observation.kind === "copied"));
    const marks = marksLike(copies.length > 0 ? this.#usualOpeningMark() : undefined);
    const offered = copies.filter((runs) => runs.length > 1 || !runs[0]!.observation.isHeldBack);
    return offered.flatMap((runs) =>
      this.#finding(runs[0]!, (text, span) =>
        runs.length > 1 ? wholeCopyNote(span, runs) : copiedFix(text, span, runs[0]!.observation, marks),
      ),
    );
  }

  #usualOpeningMark(): string | undefined {
    const first = this.seen.find(
      ({ observation: { kind, from, inFootnote } }) =>
        kind.startsWith("quotation") && from > 0 && !inFootnote,
    );
    return first && this.#proseOf(first.blockIndex)[first.run]?.text[first.observation.from - 1];
  }

  #finding(
    { observation, blockId, blockIndex, run }: Seen,
    fixOf: (text: string, span: Span) => Fix,
  ): Finding[] {
    const prose = this.#proseOf(blockIndex)[run];
    if (!prose) return [];
    const footnote = observation.inFootnote && prose.footnotes.find(({ to }) => to === observation.to);
    const fix = footnote ? fixOf(footnote.text, observation.inFootnote!) : fixOf(prose.text, observation);
    const placed = footnote ? { ...inFootnote(footnote, fix), title: `${fix.title}, in a footnote` } : fix;
    return [{ documentId: this.documentId, proposal: proposalOf({ blockId, text: prose.text }, placed) }];
  }

  #creditInContext({ observation, blockIndex, run }: Seen): Credit | undefined {
    const own = this.#proseOf(blockIndex);
    const prose = own[run];
    if (!prose) return undefined;
    const before = own.slice(Math.max(0, run - BLOCKS_BACK), run);
    const isEnough = () => before.filter(({ text, isQuoted }) => text && !isQuoted).length >= PARAGRAPHS_BACK;
    for (let back = 1; back <= BLOCKS_BACK && !isEnough(); back++)
      before.unshift(...this.#proseOf(blockIndex - back).slice(-BLOCKS_BACK));
    const after = [...own.slice(run + 1), ...this.#proseOf(blockIndex + 1)].find(
      ({ text, isQuoted }) => !isQuoted || /^[—–-]/.test(text),
    );
    const quotations = quotationsOf(prose);
    const quotation = quotations.find(({ from, to }) => from <= observation.from && observation.to <= to);
    return quotation && creditsIn(prose, quotations, { before, after })(quotation);
  }

  /** None for a block that has been saved again since it was checked. */
  #proseOf(blockIndex: number): Prose[] {
    const blockId = this.#blockIds[blockIndex];
    if (blockId === undefined) return [];
    if (!this.#prose.has(blockIndex)) {
      const version = this.project.stores.blocks.get(this.documentId, blockId);
      const isSame = version?.changedRevision === this.blocks.get(blockId)!.changedRevision;
      this.#prose.set(blockIndex, isSame ? proseOf(version.block) : []);
    }
    return this.#prose.get(blockIndex)!;
  }
}
