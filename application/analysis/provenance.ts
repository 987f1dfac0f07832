import type { Finding } from "../../domain/evidence/checks/finding.ts";
import { worksNamedBy } from "../../domain/evidence/checks/works.ts";
import { tallyOf, type MarkKind, type ProvenanceMark, type Tally } from "../../domain/evidence/provenance.ts";
import { authorsOf } from "../../domain/library/source/authors.ts";
import { splitFileName } from "../../domain/library/source/file-name.ts";
import { titleOf } from "../../domain/library/source/source.ts";
import type { CheckedBlocks } from "./checked-blocks.ts";
import { DocumentProvenance } from "./document-provenance.ts";
import type { IndexedProject } from "./indexed-project.ts";
import type { Verdicts } from "./on-device/verdicts.ts";

/** Says where a draft's words come from, by what the checks observed in each block. It searches nothing itself. */
export class Provenance {
  #works: { key: string; workOf: ReturnType<typeof worksNamedBy> } | undefined;
  readonly #documents = new Map<string, { key: string; provenance: DocumentProvenance }>();

  constructor(
    private readonly project: IndexedProject,
    private readonly blocks: CheckedBlocks,
  ) {}

  /** Quotations found nowhere, and copying without marks. */
  async findings(): Promise<Finding[]> {
    return (await this.#of(undefined)).flatMap((document) => document.findings());
  }

  async tally(documentId: string | undefined, onDevice?: Verdicts): Promise<Tally> {
    const observations = (await this.#of(documentId)).flatMap(({ seen }) =>
      seen.map((each) => each.observation),
    );
    const sources = [...this.project.sources.values()];
    const tally = tallyOf(
      observations,
      sources.map((source) => ({ sourceId: source.id, source: source.name, title: titleOf(source) })),
    );
    const verdicts = onDevice?.counts(documentId);
    return verdicts
      ? { ...tally, verdicts, counts: { ...tally.counts, doubted: verdicts.contradicted ?? 0 } }
      : tally;
  }

  async marks(documentId: string, blockIds: string[], onDevice?: Verdicts): Promise<ProvenanceMark[]> {
    const wanted = new Set(blockIds);
    const observed = (await this.#of(documentId)).flatMap((document) =>
      document.marksOf(document.seen.filter(({ blockId }) => wanted.has(blockId))),
    );
    return [...(onDevice?.doubts(documentId, wanted) ?? []), ...observed];
  }

  /** Counts round and round the document's marks of a kind. */
  async markAt(
    documentId: string,
    kind: MarkKind,
    index: number,
    onDevice?: Verdicts,
  ): Promise<ProvenanceMark | null> {
    if (kind === "doubted") {
      const doubts = onDevice?.doubts(documentId) ?? [];
      return doubts[index % doubts.length] ?? null;
    }
    const [document] = await this.#of(documentId);
    const ofKind = document?.seen.filter(({ observation }) => observation.kind === kind) ?? [];
    return ofKind.length > 0 ? (document!.marksOf([ofKind[index % ofKind.length]!])[0] ?? null) : null;
  }

  /** One document, or else all. */
  async #of(only: string | undefined): Promise<DocumentProvenance[]> {
    const { documents } = this.project;
    const works = this.#currentWorks();
    for (const id of this.#documents.keys()) if (!documents.has(id)) this.#documents.delete(id);
    const all: DocumentProvenance[] = [];
    for (const { id, revision } of documents.values()) {
      if (only !== undefined && id !== only) continue;
      const key = `${revision} ${works.key}`;
      let kept = this.#documents.get(id);
      if (kept?.key !== key) {
        const blocks = (await this.blocks.of([id])).get(id)!;
        kept = { key, provenance: new DocumentProvenance(this.project, id, blocks, works.workOf) };
        this.#documents.set(id, kept);
      }
      all.push(kept.provenance);
    }
    return all;
  }

  /** A source's name and title can change while its text does not. */
  #currentWorks() {
    const { sources, sourcesVersion, wording } = this.project;
    const named = Array.from(sources.values(), (source) => ({
      id: source.id,
      name: source.name,
      title: titleOf(source),
    }));
    const key = JSON.stringify([sourcesVersion, named]);
    if (this.#works?.key === key) return this.#works;
    const openings = wording.openings();
    const works = named.map(({ id, name, title }) => ({
      sourceId: id,
      titles: [title, splitFileName(name).stem],
      authors: authorsOf({ name, title, opening: openings.get(id) ?? "" }),
    }));
    return (this.#works = { key, workOf: worksNamedBy(works) });
  }
}
