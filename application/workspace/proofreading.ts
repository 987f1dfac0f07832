import { dialectOf, type Dialect } from "../../domain/proofreading/dialect.ts";
import { looksEnglish, withoutPossessive, type Slip } from "../../domain/proofreading/slip.ts";
import { Observable, Signal } from "../signal.ts";
import type { Workspace } from "./workspace.ts";

export type Proofread = (text: string, dialect: Dialect) => Promise<Slip[]>;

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
    private readonly workspace: Workspace,
    private readonly locale: string,
  ) {
    const recheck = () => this.rulesChanged.emit();
    workspace.preferences.current.subscribe(recheck);
    workspace.feed.sources.subscribe(recheck);
    workspace.lists.changed.subscribe(recheck);
  }

  get isOff(): boolean {
    return this.workspace.preferences.current.get().dialect === "off";
  }

  async slipsIn(text: string): Promise<Slip[]> {
    const { dialect } = this.workspace.preferences.current.get();
    if (dialect === "off" || text.length > MAX_PASSAGE_CHARACTERS || !looksEnglish(text)) return [];
    const slips = await this.proofread(text, dialect === "system" ? dialectOf(this.locale) : dialect);
    const known = await this.workspace.lists.knownWords(
      slips.flatMap(({ unknownWord }) => (unknownWord ? withoutPossessive(unknownWord) : [])),
    );
    return slips.filter(({ unknownWord }) => !unknownWord || !known.includes(withoutPossessive(unknownWord)));
  }

  learn(word: string): Promise<void> {
    return this.workspace.lists.add("dictionary", withoutPossessive(word));
  }
}
