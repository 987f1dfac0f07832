import type { Fix } from "../../domain/evidence/checks/finding.ts";
import { mentionsIn, type Mention } from "../../domain/evidence/checks/mentions.ts";
import {
  isSameBearer,
  mayBeSlip,
  suspectsAgainst,
  type Suspicion,
} from "../../domain/evidence/checks/names.ts";
import type { Evidence } from "../../domain/evidence/evidence.ts";
import { termsOf } from "../../domain/evidence/terms.ts";
import { findExact } from "../../domain/manuscript/text/fold.ts";
import { sentencesAround } from "../../domain/manuscript/text/sentences.ts";
import type { IndexedProject } from "./indexed-project.ts";
import type { Corpus, IndexedPassage } from "./ports.ts";

const PASSAGES_READ = 20;

/** Finds a name that is spelled one way here, and another way in the sources or in most of the draft. */
export class NameCheck {
  readonly suspects: ReturnType<typeof suspectsAgainst>;

  /** For the sources as they are now. */
  constructor(private readonly project: IndexedProject) {
    this.suspects = suspectsAgainst(project.namesInSources());
  }

  check(text: string, name: string, { usual, inSources }: Suspicion): Fix[] {
    if (this.#isOrdinaryWord(name)) return [];
    return mentionsIn(text)
      .filter((mention) => mention.name === name)
      .flatMap((mention) => {
        const other =
          this.#inSources(text, mention, inSources) ?? (usual ? this.#inProject(usual) : undefined);
        if (!other || this.#isOrdinaryWord(other.name) || !mayBeSlip(text, mention, other.name)) return [];
        const where = other.evidence.sourceId ? "The source" : "Elsewhere the draft";
        return {
          kind: "edit",
          from: mention.from,
          to: mention.to,
          replacement: other.name,
          title: `${where} spells it ${other.name}`,
          body: "",
          evidence: [other.evidence],
        };
      });
  }

  #inSources(text: string, mention: Mention, spellings: string[]) {
    const { from, to } = sentencesAround(text, mention);
    for (const name of spellings) {
      const respelled = text.slice(from, mention.from) + name + text.slice(mention.to, to);
      for (const ranked of this.project.search.find("sources", respelled, { candidates: 8 }).slice(0, 3)) {
        const theirs = mentionsIn(ranked.candidate.text).find((each) => each.name === name);
        if (theirs && isSameBearer(mention, theirs, ranked)) return this.#cite(ranked.candidate, name);
      }
    }
    return undefined;
  }

  #inProject(name: string) {
    const passage = this.#passageWith("sources", name) ?? this.#passageWith("draft", name);
    return passage && this.#cite(passage, name);
  }

  #cite(passage: IndexedPassage, name: string): { name: string; evidence: Evidence } {
    const sentence = sentencesAround(passage.text, findExact(passage.text, name)[0]!);
    return { name, evidence: this.project.evidence([passage], sentence) };
  }

  #isOrdinaryWord(name: string): boolean {
    const word = name.toLowerCase();
    return (this.#passageWith("draft", word) ?? this.#passageWith("sources", word)) !== undefined;
  }

  #passageWith(corpus: Corpus, word: string): IndexedPassage | undefined {
    return this.project.index
      .search(corpus, { keys: [termsOf(word).join(" ")], limit: PASSAGES_READ })
      .find(({ text }) => findExact(text, word).length > 0);
  }
}
