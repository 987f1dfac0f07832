import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { discoverAgents } from "../../../adapters/filesystem/agent-files.ts";
import { put } from "../../support/pi-files.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const BUNDLED = fileURLToPath(new URL("../../../experience/agents", import.meta.url));
const CLEAN =
  "---\nname: critic\ndescription: Reads in a café.\ntools: read, grep\n---\n\nBe kind.\n\n---\nBe brief.\n";

function discoverOne(name, content) {
  const folder = temporaryFolder();
  put(join(folder, name), content);
  return discoverAgents([folder, join(folder, "absent")]);
}

describe("discoverAgents", () => {
  it("finds the nine bundled agents valid", async () => {
    const { agents, faults } = await discoverAgents([BUNDLED]);
    expect(faults).toEqual([]);
    expect(agents.map(({ name }) => name).join(" ")).toBe(
      "continuity evidence fact-checker line-editor readers-advocate researcher sceptic structure synthesiser",
    );
  });

  it.each([
    ["critic.md", CLEAN],
    ["CRITIC.MD", `\uFEFF\n${CLEAN}`.replaceAll("\n", "\r\n").normalize("NFD")],
    ["critic.markdown", CLEAN.replace("read, grep", "[read, grep]")],
  ])("reads %s as people save it", async (name, content) => {
    expect((await discoverOne(name, content)).agents).toEqual([
      {
        name: "critic",
        description: "Reads in a café.",
        tools: ["read", "grep"],
        prompt: "Be kind.\n\n---\nBe brief.",
      },
    ]);
  });

  it.each([
    ["Be kind.", "must begin with front matter"],
    ["---\nname: critic\n---\nBe kind.", "description is missing"],
    ["---\nname: [\n---\nBe kind.", "line 1"],
    ["---\ncritic\n---\nBe kind.", "must be a list of fields"],
    [CLEAN.replace("critic", "The Critic"), "name must be lower-case"],
    [CLEAN.replace("grep", "create_suggestion"), "tools must be among"],
    [CLEAN.split("\n\n")[0], "no prompt"],
    [CLEAN.repeat(1_000), "50 KB"],
  ])("reports an invalid file (%#)", async (content, fault) => {
    expect(await discoverOne("critic.md", content)).toEqual({
      agents: [],
      faults: [expect.stringMatching(new RegExp(`critic\\.md is not used: .*${fault}`))],
    });
  });
});
