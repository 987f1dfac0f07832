import { symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { valueOf } from "../../support/blocks.ts";
import { put } from "../../support/pi-files.ts";
import { EXPERIENCE_FOLDER, realPi } from "../../support/pi.ts";

const NO_HOOKS = { tools: [], onRevision: () => undefined };

async function resultsOf(callsFor, hooks = NO_HOOKS) {
  const pi = await realPi(({ turn }) => (turn === 0 ? { calls: callsFor(pi) } : { text: "Done." }));
  const sources = join(pi.assignment.workspace, "sources");
  writeFileSync(join(sources, "whales.md"), "# Whales\r\n\r\nThe cafe\u0301 whale is white.\r\n");
  writeFileSync(join(pi.root, "decoy.md"), "SECRET");
  writeFileSync(join(pi.assignment.piFolder, "SYSTEM.md"), "STRAY PROMPT");
  writeFileSync(join(pi.root, "AGENTS.md"), "STRAY PROMPT");
  put(join(pi.assignment.workspace, "originals", "trashed.txt"), "SECRET");
  symlinkSync(join(pi.root, "decoy.md"), join(sources, "link.md"));
  symlinkSync(pi.root, join(sources, "out"));
  await valueOf(await pi.openSession({}, hooks)).run("go", () => false);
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
      expect.stringMatching(/^sources\/whales.md:3: The café whale is white.\n.*draft/),
      "sources/whales.md",
      expect.stringContaining("whales.md"),
    ]);
  });

  it("reads and searches a source with pages as Scribe shows it", async () => {
    const { results } = await resultsOf(
      ({ assignment }) => {
        writeFileSync(join(assignment.workspace, "sources", "log.md"), "<!-- page 3 -->");
        return [
          ["read", { path: "sources/log.md" }],
          ["grep", { pattern: "213" }],
        ];
      },
      { ...NO_HOOKS, showSource: async (name) => `${name} p. 213` },
    );
    expect(results).toEqual(["log.md p. 213", expect.stringContaining("sources/log.md:1: log.md p. 213\n")]);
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
    expect(results.join()).not.toMatch(/SECRET|AGENTS|models\.json/);
  });

  it("tells a forbidden file from a missing one by nothing, and keeps Pi's own folder out of reach", async () => {
    const { results } = await resultsOf(({ assignment: { piFolder } }) => [
      ["read", { path: "../decoy.md" }],
      ["read", { path: "../absent.md" }],
      ["read", { path: `@${piFolder}/models.json` }],
      ["read", { path: `${EXPERIENCE_FOLDER}/skills/../config.yaml` }],
    ]);
    expect(new Set(results)).toEqual(new Set([expect.stringContaining("no such file in this project")]));
  });

  it("names no outside file in a listing, and does not search its own transcript", async () => {
    const { results } = await resultsOf(() => [
      ["ls", { path: "sources" }],
      ["find", { pattern: "**/*" }],
      ["grep", { pattern: "scribe.cycle" }],
    ]);
    expect(results).toEqual([
      "whales.md",
      "sources/whales.md",
      expect.stringMatching(/^No matches.\n.*draft.*was not searched/),
    ]);
  });

  it("can list its own transcript, if it asks for that", async () => {
    expect((await resultsOf(() => [["ls", { path: ".pi/sessions" }]])).results[0]).toMatch(/\.jsonl$/);
  });

  it("cannot see the original of a source, which outlasts the source in the trash", async () => {
    const { results } = await resultsOf(() => [["ls"], ["read", { path: "originals/trashed.txt" }]]);
    expect(results).toEqual(["sources/", expect.stringContaining("no such file")]);
  });

  it("survives a pattern that is invalid or never ends", async () => {
    const { results } = await resultsOf(() => [
      ["grep", { pattern: "(" }],
      ["grep", { pattern: "^((.*)*)*x$" }],
    ]);
    expect(results).toEqual([
      expect.stringContaining("Invalid regular"),
      expect.stringContaining("timed out"),
    ]);
  });

  it("lists the bundled skills, and can read each", async () => {
    const names = ["argument", "continuity", "fact-checking", "line-editing"];
    const { body, results } = await resultsOf(() =>
      names.map((name) => ["read", { path: join(EXPERIENCE_FOLDER, "skills", name, "SKILL.md") }]),
    );
    expect(body.messages[0].content.match(/(?<=<name>)[\w-]+/g).toSorted()).toEqual(names);
    expect(results).toEqual(names.map((name) => expect.stringContaining(`name: ${name}`)));
  });
});
