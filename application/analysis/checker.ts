import { proposalOf, type Finding, type Findings } from "../../domain/evidence/checks/finding.ts";
import { tallyNames } from "../../domain/evidence/checks/mentions.ts";
import type { Suspicion } from "../../domain/evidence/checks/names.ts";
import { proseOf } from "../../domain/evidence/checks/prose.ts";
import type { Proposal } from "../../domain/suggestion/suggestion.ts";
import { nextTurn } from "../async/next-turn.ts";
import { CheckedBlocks } from "./checked-blocks.ts";
import type { IndexedProject } from "./indexed-project.ts";
import { NameCheck } from "./name-check.ts";
import { Provenance } from "./provenance.ts";

/** Runs the built-in checks over a project, at the cost of what has changed since the last run. */
export class Checker {
  readonly provenance: Provenance;
  readonly #blocks: CheckedBlocks;
  #names: { sourcesVersion: number; check: NameCheck; known: Map<string, Proposal[]> } | undefined;

  constructor(private readonly project: IndexedProject) {
    this.#blocks = new CheckedBlocks(project);
    this.provenance = new Provenance(project, this.#blocks);
  }

  async run(): Promise<Findings> {
    const documents = [...this.project.documents.values()];
    const blocks = [...(await this.#blocks.of(documents.map(({ id }) => id)))].flatMap(
      ([documentId, checked]) => Array.from(checked, ([blockId, each]) => ({ ...each, documentId, blockId })),
    );

    const { sourcesVersion } = this.project;
    if (this.#names?.sourcesVersion !== sourcesVersion)
      this.#names = { sourcesVersion, check: new NameCheck(this.project), known: new Map() };
    const { check, known } = this.#names;
    const suspects = check.suspects(tallyNames(blocks.flatMap(({ mentions }) => mentions)));
    const findings: Finding[] = [];
    this.#names.known = new Map();
    for (const { documentId, blockId, changedRevision, mentions, proposals } of blocks) {
      findings.push(...proposals.map((proposal) => ({ documentId, proposal })));
      for (const name of new Set(mentions.map((mention) => mention.name))) {
        const suspicion = suspects.get(name);
        if (!suspicion || proposals.some(({ anchor }) => anchor.quote.includes(name))) continue;
        const key = [documentId, blockId, changedRevision, name, suspicion.usual].join(" ");
        if (!known.has(key)) await nextTurn();
        const slips = known.get(key) ?? this.#slips(check, { documentId, blockId }, name, suspicion);
        this.#names.known.set(key, slips);
        findings.push(...slips.map((proposal) => ({ documentId, proposal })));
      }
    }
    return {
      findings: [...findings, ...(await this.provenance.findings())],
      readRevision: Object.fromEntries(documents.map(({ id, revision }) => [id, revision])),
    };
  }

  #slips(
    check: NameCheck,
    { documentId, blockId }: { documentId: string; blockId: string },
    name: string,
    suspicion: Suspicion,
  ): Proposal[] {
    const version = this.project.stores.blocks.get(documentId, blockId);
    return (version ? proseOf(version.block) : []).flatMap(({ text }) =>
      check.check(text, name, suspicion).map((fix) => proposalOf({ blockId, text }, fix)),
    );
  }
}
