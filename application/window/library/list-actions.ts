import { z } from "zod";
import type { ListName } from "../../../domain/library/project-lists.ts";
import { Observable, Signal } from "../../async/signal.ts";
import type { Core } from "../core.ts";

/** The open project's house rules and dictionary. */
export class ListActions {
  readonly changed = new Signal<void>();
  /** The next entry of each, as far as it is typed. */
  readonly typed: Record<ListName, Observable<string>>;

  constructor(private readonly core: Core<"host" | "projectId" | "drafts">) {
    const field = (list: ListName) => core.drafts.keep(list, z.string(), new Observable(""));
    this.typed = { houseRules: field("houseRules"), dictionary: field("dictionary") };
  }

  /** Names what was added and removed, so that an entry which arrived meanwhile stays. */
  async change(list: ListName, add: string[], remove: string[]): Promise<boolean> {
    const changed = await this.core.host.ask("list.change", {
      projectId: this.core.projectId(),
      list,
      add,
      remove,
    });
    this.changed.emit();
    return changed === null;
  }

  /** An entry that is refused goes back in its field. */
  async addTyped(list: ListName): Promise<void> {
    const field = this.typed[list];
    const entry = field.get();
    field.set("");
    if (!(await this.change(list, [entry], []))) field.set(entry + field.get());
  }

  async knownWords(words: string[]): Promise<string[]> {
    if (words.length === 0) return [];
    const known = await this.core.host.attempt("dictionary.known", {
      projectId: this.core.projectId(),
      words,
    });
    return known.ok ? known.value : [];
  }
}
