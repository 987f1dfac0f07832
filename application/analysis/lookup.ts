import { MAX_QUOTE_CHARACTERS, type Evidence } from "../../domain/evidence/evidence.ts";
import type { Ranked } from "../../domain/evidence/ranking.ts";
import { joinPassages, passageAt } from "../../domain/evidence/source-passages.ts";
import type { Span } from "../../domain/manuscript/text/fold.ts";
import type { IndexedProject } from "./indexed-project.ts";
import type { FindOptions } from "./passage-search.ts";
import type { IndexedPassage } from "./ports.ts";

const CANDIDATES = 8;

/** The checks' only way to the sources, while they check one block. */
export class Lookup {
  constructor(private readonly project: IndexedProject) {}

  /** The passages most like the text, best first. */
  find(text: string, options: FindOptions = {}): Ranked<IndexedPassage>[] {
    return this.project.search.find("sources", text, { candidates: CANDIDATES, ...options });
  }

  /** A passage that `find` gave, with so many more on each side. */
  around({ ownerId, ordinal }: IndexedPassage, reach: number): IndexedPassage[] {
    return this.project.index.range(ownerId, ordinal - reach, ordinal + reach);
  }

  /** The span counts in the joined text of the stretch. */
  evidence(stretch: IndexedPassage[], { from, to }: Span): Evidence {
    const quote = joinPassages(stretch).slice(from, to).slice(0, MAX_QUOTE_CHARACTERS);
    return { ...this.project.whereabouts(passageAt(stretch, from)), quote };
  }
}
