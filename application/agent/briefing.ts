import { rulesInForce } from "../../domain/project/lists.ts";
import { ok, type Result } from "../../domain/result.ts";
import type { AgentStorage } from "../contracts/storage.ts";
import type { FactChecker } from "./fact-checker.ts";

const MAX_NAMES = 20;
/** Few, to allow for every script. */
const CHARACTERS_A_TOKEN = 2;

function listOf(names: string[]): string {
  const shown = names.slice(-MAX_NAMES).map((name) => JSON.stringify(name));
  if (names.length > MAX_NAMES) shown.push(`and ${names.length - MAX_NAMES} more`);
  return shown.join(", ");
}

/** Writes the message that opens a cycle. It names each document and source once, when it is new. */
export class Briefing {
  readonly #mentioned = new Set<string>();

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly cyclePrompt: string,
    private readonly factChecker: FactChecker,
    private readonly maxRuleTokens: () => number,
  ) {}

  async compose(): Promise<Result<string>> {
    const snapshot = await this.storage("project.snapshot", { projectId: this.projectId });
    if (!snapshot.ok) return snapshot;
    const { project, suggestions } = snapshot.value;
    const documents = this.#unmentioned(snapshot.value.documents).map(({ title }) => title);
    const sources = this.#unmentioned(snapshot.value.sources).map(({ name }) => `sources/${name}`);
    const stored = await this.storage("list.read", { projectId: this.projectId, list: "houseRules" });
    if (!stored.ok) return stored;
    const rules = rulesInForce(stored.value, this.maxRuleTokens() * CHARACTERS_A_TOKEN).map(
      (rule) => `\n- ${rule}`,
    );
    const lines = [
      this.cyclePrompt,
      `Project revision: ${project.revision}. Open suggestions: ${suggestions.length}.`,
      documents.length > 0 && `Documents added: ${listOf(documents)}.`,
      sources.length > 0 && `Sources added: ${listOf(sources)}.`,
      rules.length > 0 && `The writer's house rules:${rules.join("")}`,
      await this.factChecker.due(),
    ];
    return ok(lines.filter(Boolean).join("\n"));
  }

  #unmentioned<T extends { id: string }>(items: T[]): T[] {
    const fresh = items.filter(({ id }) => !this.#mentioned.has(id));
    for (const { id } of fresh) this.#mentioned.add(id);
    return fresh;
  }
}
