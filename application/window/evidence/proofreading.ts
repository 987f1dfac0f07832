import { dialectOf } from "../../../domain/evidence/proofreading/dialect.ts";
import { mayBeEnglish, slipsInFragments } from "../../../domain/evidence/proofreading/fragments.ts";
import { looksEnglish, wholeWordOf, type Slip } from "../../../domain/evidence/proofreading/slip.ts";
import { noteText } from "../../../domain/manuscript/find/note-text.ts";
import { sentencesOf } from "../../../domain/manuscript/text/sentences.ts";
import { Observable, Signal } from "../../async/signal.ts";
import type { Core } from "../core.ts";
import type { ListActions } from "../library/list-actions.ts";
import type { Proofread } from "../ports.ts";

/** Harper reads about 2,000 words a second, and nobody waits that long for an underline. */
const MAX_PASSAGE_CHARACTERS = 30_000;

/** A slip that the writer has pointed at, and where on the screen it is. */
export interface OfferedSlip {
  slip: Slip;
  left: number;
  bottom: number;
  isByKeyboard: boolean;
  fix: (text: string) => void;
  returnToText: () => void;
}

/** Spelling and grammar, less the words that this project knows. It makes no suggestions and stores nothing. */
export class Proofreading {
  /** What was found so far may no longer hold. */
  readonly rulesChanged = new Signal<void>();
  readonly offered = new Observable<OfferedSlip | undefined>(undefined);

  constructor(
    private readonly proofread: Proofread,
    private readonly parts: Core<"preferences" | "feed"> & { lists: ListActions },
    private readonly locale: string,
  ) {
    const recheck = () => this.rulesChanged.emit();
    parts.preferences.current.subscribe(recheck);
    parts.feed.sources.subscribe(recheck);
    parts.lists.changed.subscribe(recheck);
  }

  get isOff(): boolean {
    return this.parts.preferences.current.get().dialect === "off";
  }

  slipsIn(text: string): Promise<Slip[]> {
    return this.#check(text, looksEnglish(text));
  }

  /** Their spans are in the note's `noteText`. */
  slipsInNote(markdown: string): Promise<Slip[]> {
    return this.#check(noteText(markdown), false);
  }

  async learn(word: string): Promise<void> {
    await this.parts.lists.change("dictionary", [word], []);
  }

  async #check(text: string, isEnglishProse: boolean): Promise<Slip[]> {
    const { dialect } = this.parts.preferences.current.get();
    if (dialect === "off" || text.length > MAX_PASSAGE_CHARACTERS) return [];
    if (!isEnglishProse && !sentencesOf(text).some(mayBeEnglish)) return [];
    const found = await this.proofread(text, dialect === "system" ? dialectOf(this.locale) : dialect);
    const slips = (isEnglishProse ? found : slipsInFragments(text, found)).map((slip) =>
      slip.unknownWord ? { ...slip, unknownWord: wholeWordOf(text, slip) } : slip,
    );
    const known = await this.parts.lists.knownWords(slips.flatMap(({ unknownWord }) => unknownWord ?? []));
    return slips.filter(({ unknownWord }) => !unknownWord || !known.includes(unknownWord));
  }
}
