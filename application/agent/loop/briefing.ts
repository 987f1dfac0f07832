import { describePage } from "../../../domain/evidence/evidence.ts";
import { rulesInForce } from "../../../domain/library/project-lists.ts";
import { isRecognisedPage } from "../../../domain/library/scan/recognition.ts";
import { pageMarkedBy } from "../../../domain/library/source/page-marker.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

const MAX_NAMES = 20;
/** Few, to allow for every script. */
const CHARACTERS_A_TOKEN = 2;

function listOf(names: string[]): string {
  const shown = names.slice(-MAX_NAMES);
  if (names.length > MAX_NAMES) shown.push(`and ${names.length - MAX_NAMES} more`);
  return shown.join(", ");
}

/** What the model is told of the project. A cycle's opening names each document and source once, when it is new. */
export class Briefing {
  readonly #mentioned = new Set<string>();
  #rules: string[] = [];

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly cyclePrompt: string,
    private readonly maxRuleTokens: () => number,
  ) {}

  async compose(): Promise<Result<string>> {
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    if (!contents.ok) return contents;
    const open = await this.storage("suggestion.count", { projectId: this.projectId });
    if (!open.ok) return open;
    const documents = this.#unmentioned(contents.value.documents).map(({ title }) => JSON.stringify(title));
    const sources = this.#unmentioned(contents.value.sources).map(
      ({ name, details: { title } }) =>
        JSON.stringify(`sources/${name}`) + (title ? ` (${JSON.stringify(title)})` : ""),
    );
    const lines = [
      this.cyclePrompt,
      `Project revision: ${contents.value.project.revision}. Open suggestions: ${open.value.shown}.`,
      documents.length > 0 && `Documents added: ${listOf(documents)}.`,
      sources.length > 0 && `Sources added: ${listOf(sources)}.`,
    ];
    return ok(lines.filter(Boolean).join("\n"));
  }

  /** Empty if there are none. While storage is away, those that it last gave. */
  async houseRules(): Promise<string> {
    const stored = await this.storage("list.read", { projectId: this.projectId, list: "houseRules" });
    if (stored.ok) this.#rules = rulesInForce(stored.value, this.maxRuleTokens() * CHARACTERS_A_TOKEN);
    return this.#rules.length > 0 ? ["The writer's house rules:", ...this.#rules].join("\n- ") : "";
  }

  /** Its page markers count the file's pages, which a model would cite as if they were printed. */
  async showSource(name: string, text: string): Promise<string> {
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    const source = contents.ok ? contents.value.sources.find((each) => each.name === name) : undefined;
    return text.replace(/^<!--.*/gm, (line) => {
      const page = pageMarkedBy(line);
      const caution = source && isRecognisedPage(source, page) ? ", recognised from a scan" : "";
      return page === undefined ? line : `<!-- ${describePage(page, source) ?? "new page"}${caution} -->`;
    });
  }

  #unmentioned<T extends { id: string }>(items: T[]): T[] {
    const fresh = items.filter(({ id }) => !this.#mentioned.has(id));
    for (const { id } of fresh) this.#mentioned.add(id);
    return fresh;
  }
}
