import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPromptSet } from "../../../adapters/filesystem/prompt-set.ts";
import { valueOf } from "../../support/blocks.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

/** The shipped experience, with a copy of its prompts chosen under another name. */
function customised() {
  const folder = temporaryFolder();
  cpSync(new URL("../../../experience/prompts/editor", import.meta.url), join(folder, "prompts", "mine"), {
    recursive: true,
  });
  writeFileSync(join(folder, "config.yaml"), "\uFEFFprompts: mine\r\n");
  return { folder, cycle: join(folder, "prompts", "mine", "cycle.md") };
}

describe("loadPromptSet", () => {
  it("reads the set that config.yaml names, as an editor saves it", () => {
    const { folder, cycle } = customised();
    writeFileSync(cycle, "\uFEFFRead on.\r\n");
    expect(valueOf(loadPromptSet(folder)).cycle).toBe("Read on.");
  });

  it.each([
    ["a missing prompt", ({ cycle }) => rmSync(cycle), "cycle.md"],
    ["an empty prompt", ({ cycle }) => writeFileSync(cycle, "\n"), "cycle"],
    [
      "a set outside its folder",
      ({ folder }) => writeFileSync(join(folder, "config.yaml"), "prompts: ../x"),
      "must name a folder",
    ],
  ])("refuses %s, and says which", (_what, spoil, fault) => {
    const experience = customised();
    spoil(experience);
    expect(loadPromptSet(experience.folder)).toMatchObject({
      code: "invalid-prompts",
      message: expect.stringContaining(fault),
    });
  });
});
