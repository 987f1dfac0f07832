import { proposalOf } from "../../domain/evidence/checks/finding.ts";
import { mentionsIn, type Mention } from "../../domain/evidence/checks/mentions.ts";
import type { Observation } from "../../domain/evidence/checks/observation.ts";
import { proseOf } from "../../domain/evidence/checks/prose.ts";
import type { Proposal } from "../../domain/suggestion/suggestion.ts";
import { nextTurn } from "../async/next-turn.ts";
import { SerialQueue } from "../async/serial-queue.ts";
import type { IndexedProject } from "./indexed-project.ts";
import { Lookup, outdatedSince, type Reliance } from "./lookup.ts";
import { checkAgainstSources } from "./source-checks.ts";

export interface CheckedBlock {
  changedRevision: number;
  proposals: Proposal[];
  /** For each run of prose in the block, in the order of `proseOf`. */
  observations: Observation[][];
  mentions: Pick<Mention, "name" | "isMidSentence" | "companions">[];
  reliance: Reliance;
}

const topicOf = (documentId: string) => `checks of ${documentId}`;
/** By document, the version of the sources that its kept results hold for. */
const VERSIONS = "sources checked against";

/** Keeps what the checks made of each block, until it changes or a change in the sources bears on it. */
export class CheckedBlocks {
  readonly #checked = new Map<string, Map<string, CheckedBlock>>();
  readonly #versions: Map<string, number>;
  readonly #queue = new SerialQueue();

  constructor(private readonly project: IndexedProject) {
    this.#versions = project.index.notes(VERSIONS);
  }

  /** For each of the documents, its blocks in order. */
  async of(documentIds: string[]): Promise<Map<string, ReadonlyMap<string, CheckedBlock>>> {
    // Documents that were checked together share the reading of what is new in the sources.
    const tests = new Map<string, ReturnType<typeof outdatedSince>>();
    const outdated = (version: number) => {
      const key = `${version} ${this.project.sourcesVersion}`;
      return tests.get(key) ?? tests.set(key, outdatedSince(this.project, version)).get(key)!;
    };
    const all = new Map<string, ReadonlyMap<string, CheckedBlock>>();
    for (const id of documentIds) all.set(id, await this.#queue.run(() => this.#catchUp(id, outdated)));
    return all;
  }

  async #catchUp(documentId: string, outdated: (version: number) => (reliance: Reliance) => boolean) {
    const { index, sourcesVersion } = this.project;
    const topic = topicOf(documentId);
    const kept = this.#checked.get(documentId) ?? index.notes<CheckedBlock>(topic);
    const blocks = this.project.blocksOf(documentId);
    const version = this.#versions.get(documentId) ?? 0;
    index.transaction(() => {
      for (const [blockId, { changedRevision, reliance }] of kept) {
        const isSameText = blocks.get(blockId)?.changedRevision === changedRevision;
        if (isSameText && (version === sourcesVersion || !outdated(version)(reliance))) continue;
        kept.delete(blockId);
        index.note(topic, blockId, undefined);
      }
      if (version !== sourcesVersion) index.note(VERSIONS, documentId, sourcesVersion);
    });
    this.#versions.set(documentId, sourcesVersion);

    const current = new Map<string, CheckedBlock>();
    for (const [blockId, { changedRevision }] of blocks) {
      let checked = kept.get(blockId);
      if (!checked) {
        // A search that the writer is waiting for gets its turn between any two blocks.
        await nextTurn();
        checked = this.#check(documentId, blockId, changedRevision);
        index.note(topic, blockId, checked);
      }
      current.set(blockId, checked);
    }
    this.#checked.set(documentId, current);
    return current;
  }

  #check(documentId: string, blockId: string, changedRevision: number): CheckedBlock {
    const version = this.project.stores.blocks.get(documentId, blockId);
    const lookup = new Lookup(this.project);
    const hasSources = lookup.hasSources();
    const runs = (version ? proseOf(version.block) : []).map((prose) => ({
      text: prose.text,
      ...(hasSources ? checkAgainstSources(prose, lookup) : { fixes: [], observations: [] }),
    }));
    return {
      changedRevision,
      proposals: runs.flatMap(({ text, fixes }) => fixes.map((fix) => proposalOf({ blockId, text }, fix))),
      observations: runs.map(({ observations }) => observations),
      mentions: runs
        .flatMap(({ text }) => mentionsIn(text))
        .map(({ name, isMidSentence, companions }) => ({ name, isMidSentence, companions })),
      reliance: lookup.reliance(),
    };
  }
}
