import { proposalOf, type Finding, type Findings, type Fix } from "../../domain/evidence/checks/finding.ts";
import { mentionsIn, tallyNames, type Mention } from "../../domain/evidence/checks/mentions.ts";
import type { Observation } from "../../domain/evidence/checks/observation.ts";
import { proseOf, type Prose } from "../../domain/evidence/checks/prose.ts";
import type { Proposal } from "../../domain/suggestion/suggestion.ts";
import { nextTurn } from "../async/next-turn.ts";
import type { IndexedProject } from "./indexed-project.ts";
import { Lookup } from "./lookup.ts";
import { NameCheck } from "./name-check.ts";
import { checkAgainstSources } from "./source-checks.ts";

/** What is remembered of a block, so that it is checked again only when it or the set of sources changes. */
interface CheckedBlock {
  changedRevision: number;
  sourcesVersion: number;
  proposals: Proposal[];
  /** For each run of prose in the block. */
  observations: Observation[][];
  mentions: Pick<Mention, "name" | "isMidSentence" | "companions">[];
}

const topicOf = (documentId: string) => `checks of ${documentId}`;

/** Runs the built-in checks over a project, at the cost of what has changed since the last run. */
export class Checker {
  readonly #checked = new Map<string, Map<string, CheckedBlock>>();
  #names: { sourcesVersion: number; check: NameCheck; known: Map<string, Proposal[]> } | undefined;

  constructor(private readonly project: IndexedProject) {}

  async run(): Promise<Findings> {
    const documents = [...this.project.documents.values()];
    const blocks: (CheckedBlock & { documentId: string; blockId: string })[] = [];
    for (const { id: documentId } of documents) {
      for (const [blockId, checked] of await this.#checkDocument(documentId)) {
        blocks.push({ ...checked, documentId, blockId });
      }
    }

    const { sourcesVersion } = this.project;
    if (this.#names?.sourcesVersion !== sourcesVersion) {
      this.#names = {
        sourcesVersion,
        check: new NameCheck(this.project),
        known: new Map(),
      };
    }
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
        const slips =
          known.get(key) ??
          this.#propose(documentId, blockId, ({ text }) => check.check(text, name, suspicion));
        this.#names.known.set(key, slips);
        findings.push(...slips.map((proposal) => ({ documentId, proposal })));
      }
    }
    return {
      findings,
      readRevision: Object.fromEntries(documents.map(({ id, revision }) => [id, revision])),
    };
  }

  async #checkDocument(documentId: string): Promise<Map<string, CheckedBlock>> {
    const topic = topicOf(documentId);
    const earlier = this.#checked.get(documentId) ?? this.project.index.notes<CheckedBlock>(topic);
    const current = new Map<string, CheckedBlock>();
    for (const [blockId, { changedRevision }] of this.project.blocksOf(documentId)) {
      let checked = earlier.get(blockId);
      if (
        checked?.changedRevision !== changedRevision ||
        checked.sourcesVersion !== this.project.sourcesVersion
      ) {
        // A search that the writer is waiting for gets its turn between any two blocks.
        await nextTurn();
        checked = this.#checkBlock(documentId, blockId, changedRevision);
        this.project.index.note(topic, blockId, checked);
      }
      current.set(blockId, checked);
    }
    for (const blockId of earlier.keys())
      if (!current.has(blockId)) this.project.index.note(topic, blockId, undefined);
    this.#checked.set(documentId, current);
    return current;
  }

  #checkBlock(documentId: string, blockId: string, changedRevision: number): CheckedBlock {
    const mentions: CheckedBlock["mentions"] = [];
    const observations: Observation[][] = [];
    const lookup = new Lookup(this.project);
    const proposals = this.#propose(documentId, blockId, (prose) => {
      for (const { name, isMidSentence, companions } of mentionsIn(prose.text)) {
        mentions.push({ name, isMidSentence, companions });
      }
      if (this.project.sources.size === 0) return [];
      const checked = checkAgainstSources(prose, lookup);
      observations.push(checked.observations);
      return checked.fixes;
    });
    return {
      changedRevision,
      sourcesVersion: this.project.sourcesVersion,
      proposals,
      observations,
      mentions,
    };
  }

  #propose(documentId: string, blockId: string, check: (prose: Prose) => Fix[]): Proposal[] {
    const version = this.project.stores.blocks.get(documentId, blockId);
    return (version ? proseOf(version.block) : []).flatMap((prose) =>
      check(prose).map((fix) => proposalOf({ blockId, text: prose.text }, fix)),
    );
  }
}
