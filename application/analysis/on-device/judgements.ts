import type { Entailment, Judgement } from "../../../domain/evidence/on-device/judgement.ts";
import type { IndexedProject } from "../indexed-project.ts";
import { outdatedSince, type Reliance } from "../lookup.ts";

const TOPIC = "judgements";
const VERSION = "judged against";

export interface Judged {
  /** None where no passage bears on the sentence. */
  judgement?: Judgement | undefined;
  reliance: Reliance;
  /** The model's answers, by the fingerprints of the questions, so that a second look asks only what is new. */
  answers: Record<string, Entailment>;
  /** It stands until it has been looked at again, so that its card does not come and go. */
  isDue: boolean;
}

/** What the on-device checker made of each sentence, kept by the sentence's words. */
export class Judgements {
  readonly #kept: Map<string, Judged>;
  #sourcesVersion: number;

  constructor(private readonly project: IndexedProject) {
    this.#kept = project.index.notes(TOPIC);
    this.#sourcesVersion = project.index.notes<number>(VERSION).get("sources") ?? 0;
  }

  get(sentence: string): Judged | undefined {
    return this.#kept.get(sentence);
  }

  put(sentence: string, judged: Judged): void {
    this.#kept.set(sentence, judged);
    this.project.index.note(TOPIC, sentence, judged);
  }

  /** Makes due those that a change in the sources bears on. */
  catchUp(): void {
    const { index, sourcesVersion } = this.project;
    if (sourcesVersion === this.#sourcesVersion) return;
    const isOutdated = this.#kept.size > 0 ? outdatedSince(this.project, this.#sourcesVersion) : () => false;
    index.transaction(() => {
      for (const [sentence, judged] of this.#kept)
        if (!judged.isDue && isOutdated(judged.reliance)) this.put(sentence, { ...judged, isDue: true });
      index.note(VERSION, "sources", sourcesVersion);
    });
    this.#sourcesVersion = sourcesVersion;
  }

  keepOnly(sentences: ReadonlySet<string>): void {
    this.project.index.transaction(() => {
      for (const sentence of this.#kept.keys()) {
        if (sentences.has(sentence)) continue;
        this.#kept.delete(sentence);
        this.project.index.note(TOPIC, sentence, undefined);
      }
    });
  }
}
