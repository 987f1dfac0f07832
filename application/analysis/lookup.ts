import {
  fingerprintsOfPassages,
  FingerprintTable,
  type Echo,
} from "../../domain/evidence/checks/fingerprints.ts";
import { answerableBy, ANYTHING, questionOf, type Question } from "../../domain/evidence/checks/question.ts";
import { MAX_QUOTE_CHARACTERS, type Evidence } from "../../domain/evidence/evidence.ts";
import type { Ranked, Weights } from "../../domain/evidence/ranking.ts";
import { wordsOf, type Word } from "../../domain/evidence/terms.ts";
import type { Span } from "../../domain/manuscript/text/fold.ts";
import type { IndexedProject } from "./indexed-project.ts";
import type { FindOptions } from "./passage-search.ts";
import type { IndexedPassage } from "./ports.ts";

const CANDIDATES = 8;
const PASSAGES_WITH_A_PHRASE = 12;

/** What a block's check asked of the sources, and which of them answered. */
export interface Reliance {
  questions: Question[];
  /** Those of each text whose echoes were asked for. */
  fingerprints: number[][];
  sourceIds: string[];
}

/** Gives a test of whether a check that was made at an earlier version of the sources must be made again. */
export function outdatedSince(project: IndexedProject, version: number): (reliance: Reliance) => boolean {
  const fresh = new Set(project.sourcesSince(version));
  const passages = [...fresh].flatMap((id) => project.index.range(id, 0, Number.MAX_SAFE_INTEGER));
  const texts = passages.map(({ text }) => text);
  const isAnswerable = answerableBy(texts);
  const table = new FingerprintTable(new Map([["", fingerprintsOfPassages(texts)]]));
  return ({ questions, fingerprints, sourceIds }) =>
    sourceIds.some((id) => fresh.has(id) || !project.sources.has(id)) ||
    questions.some(isAnswerable) ||
    fingerprints.some((each) => table.echoesOf(each).length > 0);
}

/** The checks' only way to the sources while they check one block, so that it knows all that they relied on. */
export class Lookup {
  readonly #questions: Question[] = [];
  readonly #fingerprints: number[][] = [];
  readonly #sourceIds = new Set<string>();

  constructor(private readonly project: IndexedProject) {}

  hasSources(): boolean {
    if (this.project.sources.size === 0) this.#questions.push(ANYTHING);
    return this.project.sources.size > 0;
  }

  /** The passages most like the text, best first. A new one with less than `minCoverage` of it would change nothing. */
  find(
    text: string,
    { minCoverage = 0, ...options }: FindOptions & { minCoverage?: number } = {},
  ): Ranked<IndexedPassage>[] {
    const { search } = this.project;
    const { candidates = CANDIDATES, ownerIds } = options;
    const found = search.find("sources", text, { ...options, candidates });
    for (const id of ownerIds ?? found.map(({ candidate }) => candidate.ownerId)) this.#sourceIds.add(id);
    if (ownerIds) return found;
    const weakest =
      found.length < candidates
        ? 0
        : Math.max(minCoverage, Math.min(...found.map(({ coverage }) => coverage)));
    this.#questions.push(questionOf(search.weigh("sources", wordsOf(text)), weakest));
    return found;
  }

  /** Whether any source has a term. It costs far less than a search. */
  holds(term: string): boolean {
    const isHeld = this.project.search.holds("sources", term);
    if (!isHeld) this.#questions.push(questionOf(new Map([[term, 1]]), 1));
    return isHeld;
  }

  /** How rare each of these words is in the sources. */
  weigh(words: Word[]): Weights {
    return this.project.search.weigh("sources", words);
  }

  /** Passages that have these words together, whatever their endings. */
  withPhrase(words: Word[]): IndexedPassage[] {
    const terms = words.map(({ term }) => term);
    const found = this.project.index.search("sources", {
      keys: [terms.join(" ")],
      limit: PASSAGES_WITH_A_PHRASE,
    });
    for (const { ownerId } of found) this.#sourceIds.add(ownerId);
    this.#questions.push(questionOf(new Map(terms.map((term) => [term, 1])), 1));
    return found;
  }

  /** Where the sources share wording with a text. It costs far less than `find`, so it can be asked of every paragraph. */
  echoesOf(fingerprints: number[]): Echo[] {
    const echoes = this.project.wording.table().echoesOf(fingerprints);
    for (const { ownerId } of echoes) this.#sourceIds.add(ownerId);
    this.#fingerprints.push(fingerprints);
    return echoes;
  }

  /** With a passage more on each side. */
  stretchOf({ ownerId, first, last }: Echo): IndexedPassage[] {
    return this.project.index.range(ownerId, first - 1, last + 1);
  }

  /** A passage that `find` gave, with so many more on each side. */
  around({ ownerId, ordinal }: IndexedPassage, reach: number): IndexedPassage[] {
    return this.project.index.range(ownerId, ordinal - reach, ordinal + reach);
  }

  /** The span counts in the joined text of the stretch. */
  evidence(stretch: IndexedPassage[], { from, to }: Span): Evidence {
    return this.project.evidence(stretch, { from, to: Math.min(to, from + MAX_QUOTE_CHARACTERS) });
  }

  /** The sentence for which `find` gave a passage. */
  evidenceOf(found: Ranked<IndexedPassage>): Evidence {
    return this.project.evidenceOf(found);
  }

  reliance(): Reliance {
    return { questions: this.#questions, fingerprints: this.#fingerprints, sourceIds: [...this.#sourceIds] };
  }
}
