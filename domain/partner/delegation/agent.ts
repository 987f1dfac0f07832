import { z } from "zod";
import { PLAINLY } from "../../plain-issues.ts";
import { ok, refuse, type Result } from "../../result.ts";

/** A subagent can look and delegate. It can never suggest, ask the writer or change anything. */
export const SUBAGENT_TOOLS = [
  "read",
  "grep",
  "find",
  "ls",
  "read_document",
  "search_sources",
  "subagent",
] as const;

const ToolName = z.enum(SUBAGENT_TOOLS, `must be among ${SUBAGENT_TOOLS.join(", ")}`);

const splitNames = (names: unknown) =>
  typeof names === "string"
    ? names
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean)
    : names;

const FrontMatter = z.object(
  {
    name: z
      .string("is missing")
      .regex(/^[a-z][a-z\d-]{0,39}$/, "must be lower-case letters, digits and hyphens"),
    description: z.string("is missing").trim().min(1, "is missing").max(300, "must be under 300 characters"),
    tools: z
      .preprocess(splitNames, z.array(ToolName))
      .default(() => SUBAGENT_TOOLS.filter((name) => name !== "subagent")),
    /** Another of the chosen provider's models. */
    model: z.string().optional(),
  },
  "must be a list of fields",
);

export type Agent = z.infer<typeof FrontMatter> & { prompt: string };

export function agentFrom(frontMatter: unknown, body: string): Result<Agent> {
  const parsed = FrontMatter.safeParse(frontMatter, PLAINLY);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(
      ({ path, message }) => `${String(path[0] ?? "the front matter")} ${message}`,
    );
    return refuse("invalid-agent", [...new Set(faults)].join("; "));
  }
  const prompt = body.trim();
  return prompt
    ? ok({ ...parsed.data, prompt })
    : refuse("invalid-agent", "no prompt follows the front matter");
}

export interface Roster {
  agents: Agent[];
  /** A sentence for each file that could not be used. */
  faults: string[];
}
