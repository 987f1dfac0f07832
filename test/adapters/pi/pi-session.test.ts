import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { valueOf } from "../../support/blocks.ts";
import { realPi } from "../../support/pi.ts";

const NO_HOOKS = { tools: [], onRevision: () => undefined };

async function resultsOf(callsFor) {
  const pi = await realPi(({ turn }) => (turn === 0 ? { calls: callsFor(pi) } : { text: "Done." }));
  const sources = join(pi.assignment.workspace, "sources");
  writeFileSync(join(sources, "whales.md"), "# Whales\r\n\r\nThe cafe\u0301 whale is white.\r\n");
  writeFileSync(join(pi.root, "decoy.md"), "SECRET");
  writeFileSync(join(pi.assignment.piFolder, "SYSTEM.md"), "STRAY PROMPT");
  writeFileSync(join(pi.root, "AGENTS.md"), "STRAY PROMPT");
  symlinkSync(join(pi.root, "decoy.md"), join(sources, "link.md"));
  symlinkSync(pi.root, join(sources, "out"));
  await valueOf(await pi.openSession({}, NO_HOOKS)).run("go", () => false);
  return pi.server.requests.at(-1);
}

describe("a Pi session", () => {
  it("offers only the read-only tools, with Scribe's instructions and no others", async () => {
    const { body } = await resultsOf(() => [["ls"]]);
    expect(body.tools.map((tool) => tool.function.name).toSorted()).toEqual(["find", "grep", "ls", "read"]);
    expect(JSON.stringify(body.messages[0])).toContain("Be a good editor.");
    expect(JSON.stringify(body.messages)).not.toContain("STRAY PROMPT");
  });

  it("reads, searches and lists the sources", async () => {
    const { results } = await resultsOf(() => [
      ["read", { path: "sources/whales.md" }],
      ["grep", { pattern: "CAFÉ whale", ignoreCase: true }],
      ["find", { pattern: "*.md" }],
      ["ls", { path: "sources" }],
    ]);
    expect(results[0]).toContain("whale is white");
    expect(results.slice(1)).toEqual([
      "sources/whales.md:3: The café whale is white.\n",
      "sources/whales.md",
      expect.stringContaining("whales.md"),
    ]);
  });

  it("gets nothing from outside the workspace, by any tool or spelling", async () => {
    const { results } = await resultsOf(({ root }) => {
      const folders = [root, "..", `~/${relative(homedir(), root)}`, pathToFileURL(root).href, "sources/out"];
      return [
        ["read", { path: "sources/link.md" }],
        ["grep", { pattern: "SECR.T" }],
        ["grep", { pattern: "SECR.T", glob: "../*.md" }],
        ["grep", { pattern: "SECR.T", glob: "sources/out/*.md" }],
        ["find", { pattern: `${root}/*` }],
        ["find", { pattern: "sources/out/*" }],
        ...folders.flatMap((path) => [
          ["read", { path: `${path}/decoy.md` }],
          ["grep", { pattern: "SECR.T", path }],
          ["find", { pattern: "*.md", path }],
          ["ls", { path }],
        ]),
      ];
    });
    expect(results).toHaveLength(26);
    expect(results.join()).not.toMatch(/SECRET|AGENTS/);
  });

  it.each([
    ["models.json", undefined, "No model is set up"],
    ["models.json", "{", "models.json"],
    ["settings.json", "{", "settings.json"],
    ["settings.json", '{"defaultProvider":"anthropic"}', "anthropic"],
  ])("is offline, and says why, when %s is %s", async (name, content, diagnostic) => {
    const { assignment, openSession } = await realPi(() => ({}));
    if (content) writeFileSync(join(assignment.piFolder, name), content);
    else rmSync(join(assignment.piFolder, name));
    expect(await openSession({}, NO_HOOKS)).toMatchObject({
      code: "offline",
      message: expect.stringContaining(diagnostic),
    });
  });
});
