import { answerableBy, ANYTHING, questionOf, type Question } from "../../domain/evidence/checks/question.ts";
import { MAX_QUOTE_CHARACTERS, type Evidence } from "../../domain/evidence/evidence.ts";
import type { Ranked } from "../../domain/evidence/ranking.ts";
import { wordsOf } from "../../domain/evidence/terms.ts";
import type { Span } from "../../domain/manuscript/text/fold.ts";
import type { IndexedProject } from "./indexed-project.ts";
import type { FindOptions } from "./passage-search.ts";
import type { IndexedPassage } from "./ports.ts";

const CANDIDATES = 8;

/** What a block's check asked of the sources, and which of them answered. */
export interface Reliance {
  questions: Question[];
  sourceIds: string[];
}

/** Gives a test of whether a check that was made at an earlier version of the sources must be made again. */
export function outdatedSince(project: IndexedProject, version: number): (reliance: Reliance) => boolean {
  const fresh = new Set(project.sourcesSince(version));
  const passages = [...fresh].flatMap((id) => project.index.range(id, 0, Number.MAX_SAFE_INTEGER));
  const isAnswerable = answerableBy(passages.map(({ text }) => text));
  return ({ questions, sourceIds }) =>
    sourceIds.some((id) => fresh.has(id) || !project.sources.has(id)) || questions.some(isAnswerable);
}

/** The checks' only way to the sources while they check one block, so that it knows all that they relied on. */
export class Lookup {
  readonly #questions: Question[] = [];
  readonly #sourceIds = new Set<string>();

  constructor(private readonly project: IndexedProject) {}

  hasSources(): boolean {
    if (this.project.sources.size === 0) this.#questions.push(ANYTHING);
    return this.project.sources.size > 0;
  }

  /** The passages most like the text, best first. */
  find(text: string, options: FindOptions = {}): Ranked<IndexedPassage>[] {
    const { search } = this.project;
    const { candidates = CANDIDATES, ownerIds } = options;
    const found = search.find("sources", text, { ...options, candidates });
    for (const id of ownerIds ?? found.map(({ candidate }) => candidate.ownerId)) this.#sourceIds.add(id);
    if (ownerIds) return found;
    const weakest = found.length < candidates ? 0 : Math.min(...found.map(({ coverage }) => coverage));
    this.#questions.push(questionOf(search.weigh("sources", wordsOf(text)), weakest));
    return found;
  }

  /** A passage that `find` gave, with so many more on each side. */
  around({ ownerId, ordinal }: IndexedPassage, reach: number): IndexedPassage[] {
    return this.project.index.range(ownerId, ordinal - reach, ordinal + reach);
  }

  /** The span counts in the joined text of the stretch. */
  evidence(stretch: IndexedPassage[], { from, to }: Span): Evidence {
    return this.project.evidence(stretch, { from, to: Math.min(to, from + MAX_QUOTE_CHARACTERS) });
  }

  reliance(): Reliance {
    return { questions: this.#questions, sourceIds: [...this.#sourceIds] };
  }
}
