import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { PromptSet } from "../../application/contracts/agent.ts";
import { describeIssue, PLAINLY } from "../../domain/plain-issues.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";

const Config = z.object({
  prompts: z.string().regex(/^[\w-]+$/, "must name a folder in experience/prompts"),
});

const BUNDLED_SET = "editor";
/** A set that was copied before these existed takes Scribe's own. */
const OPTIONAL = new Set<keyof PromptSet>(["review", "second-look", "compare"]);

/** Reads the set that `config.yaml` selects: one Markdown file for each field of `PromptSet`. */
export function loadPromptSet(experienceFolder: string): Result<PromptSet> {
  const read = (...path: string[]) => readFileSync(join(experienceFolder, ...path), "utf8");
  try {
    const { prompts } = Config.parse(parse(read("config.yaml")), PLAINLY);
    const texts = PromptSet.keyof().options.map((name) => {
      const isLeftOut =
        OPTIONAL.has(name) && !existsSync(join(experienceFolder, "prompts", prompts, `${name}.md`));
      return [name, read("prompts", isLeftOut ? BUNDLED_SET : prompts, `${name}.md`)];
    });
    return ok(PromptSet.parse(Object.fromEntries(texts), PLAINLY));
  } catch (error) {
    const fault = error instanceof z.ZodError ? describeIssue(error) : messageOf(error);
    const config = join(experienceFolder, "config.yaml");
    return refuse(
      "invalid-prompts",
      `The prompt set that ${config} selects cannot be used. Mend it or reinstall Scribe. ${fault}`,
    );
  }
}
