import { fingerprintsOfPassages, FingerprintTable } from "../../domain/evidence/checks/fingerprints.ts";
import { OPENING_CHARACTERS } from "../../domain/library/source/authors.ts";
import type { PassageIndex } from "./ports.ts";

/** What is kept with the index of each source's wording: its fingerprints, and the opening that says whose it is. */
export class SourceWording {
  #table: FingerprintTable | undefined;

  constructor(private readonly index: PassageIndex) {}

  /** With no Markdown, the source is forgotten. */
  note(sourceId: string, markdown: string | undefined, passages: string[]): void {
    this.index.note(
      "fingerprints",
      sourceId,
      markdown === undefined ? undefined : fingerprintsOfPassages(passages),
    );
    this.index.note("openings", sourceId, markdown?.slice(0, OPENING_CHARACTERS));
    this.#table = undefined;
  }

  /** Made when a check first asks, so that a search never waits for it. */
  table(): FingerprintTable {
    return (this.#table ??= new FingerprintTable(this.index.notes("fingerprints")));
  }

  openings(): Map<string, string> {
    return this.index.notes("openings");
  }
}
