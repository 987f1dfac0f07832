import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { agentFrom, type Agent, type Roster } from "../../domain/partner/delegation/agent.ts";
import { messageOf, refuse, type Result } from "../../domain/result.ts";

const MAX_FILE_BYTES = 50_000;
const MAX_FILES = 50;
const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)(.*)/s;

async function readAgent(path: string): Promise<Result<Agent>> {
  const invalid = (fault: string) => refuse("invalid-agent", fault);
  try {
    const file = await stat(path);
    if (!file.isFile() || file.size > MAX_FILE_BYTES) return invalid("it is not a file of at most 50 KB");
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
    const [, fields, body = ""] = FRONT_MATTER.exec(text.normalize("NFC").replaceAll(/\r\n?/g, "\n")) ?? [];
    if (fields === undefined) return invalid("it must begin with front matter between two lines of ---");
    return agentFrom(parse(fields, { logLevel: "error" }), body);
  } catch (error) {
    return invalid(messageOf(error).replace(/:?\n.*/s, ""));
  }
}

/** The Markdown files directly in each folder. An agent in a later folder replaces its namesake. */
export async function discoverAgents(folders: string[]): Promise<Roster> {
  const agents = new Map<string, Agent>();
  const faults: string[] = [];
  for (const folder of folders) {
    const names = (await readdir(folder).catch(() => [])).filter((name) =>
      /^[^.].*\.(md|markdown)$/i.test(name),
    );
    if (names.length > MAX_FILES) faults.push(`Only the first ${MAX_FILES} agents in ${folder} are used.`);
    for (const name of names.toSorted().slice(0, MAX_FILES)) {
      const path = join(folder, name);
      const agent = await readAgent(path);
      if (agent.ok) agents.set(agent.value.name, agent.value);
      else faults.push(`${path} is not used: ${agent.message}.`);
    }
  }
  return { agents: [...agents.values()], faults };
}
