import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPromptSet } from "../../../adapters/filesystem/prompt-set.ts";
import { valueOf } from "../../support/blocks.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const SHIPPED = new URL("../../../experience/prompts/editor", import.meta.url);

function experienceWith(config) {
  const folder = temporaryFolder();
  const prompt = (name) => join(folder, "prompts", "mine", name);
  cpSync(SHIPPED, prompt(""), { recursive: true });
  writeFileSync(join(folder, "config.yaml"), config);
  return { folder, prompt };
}

describe("the prompt set", () => {
  it("is the one that config.yaml selects, as an editor saves that file", () => {
    const { folder, prompt } = experienceWith("\uFEFF# Mine.\r\nprompts: mine\r\n");
    writeFileSync(prompt("cycle.md"), "Read on.");
    expect(valueOf(loadPromptSet(folder)).cycle).toBe("Read on.");
  });

  it("takes from Scribe's own the files that the first release did not have", () => {
    const { folder, prompt } = experienceWith("prompts: mine");
    cpSync(SHIPPED, prompt("../editor"), { recursive: true });
    for (const name of readdirSync(prompt("")))
      if (!/^(instructions|cycle|clarify|plan|ultraplan|goal|summary)\./.test(name)) rmSync(prompt(name));
    expect(valueOf(loadPromptSet(folder)).review).toBe(
      readFileSync(prompt("../editor/review.md"), "utf8").trim(),
    );
  });

  it.each([
    ["names no set", "", () => undefined, "config.yaml"],
    ["names a path", "prompts: ../prompts/mine", () => undefined, "must name a folder"],
    ["lacks a prompt", "prompts: mine", (prompt) => rmSync(prompt("plan.md")), "plan.md"],
    [
      "has a blank prompt",
      "prompts: mine",
      (prompt) => writeFileSync(prompt("plan.md"), " \n"),
      "Plan cannot be empty.",
    ],
  ])("is refused, with the fault, when it %s", (_what, config, damage, fault) => {
    const { folder, prompt } = experienceWith(config);
    damage(prompt);
    expect(loadPromptSet(folder)).toMatchObject({
      code: "invalid-prompts",
      message: expect.stringContaining(fault),
    });
  });
});
