import { memoryAnalysis } from "../../fakes/memory-analysis.ts";
import { memoryStores } from "../../fakes/memory-stores.ts";
import { memoryWorkspaceFiles } from "../../fakes/memory-workspace-files.ts";
import { openSourcedDraft } from "../../support/evidence.ts";
import { projectId } from "../../support/storage.ts";

const FERRIES = `<!-- page 1 -->

## The landing

The company was wound up by its creditors in 1887.[^7] The inspector counted 48 rotten timbers in the north pier, and said that a child
<!-- page 2 -->
could push a walking stick through 12 of them at low water. Nothing was done for a decade.

## The bridge

It cost 10² pounds a yard to build the long iron bridge.

<!-- page 1 -->

[^7]: Gazette of the county, box 14.

Figure 1: The pier at slack tide.
`;

const open = (draft = "Nothing.") => openSourcedDraft({ "ferries.md": FERRIES }, draft);
const fixesFor = async (draft) => (await (await open(draft)).check()).map(({ replacement }) => replacement);

describe("a sentence that crosses a page", () => {
  it.each([
    ["a child could push a walking stick", 1, "The landing"],
    ["push a walking stick", 2, "The landing"],
    ["Nothing was done", 2, "The landing"],
    ["Gazette of the county", 1, "The landing"],
    ["The pier at slack tide", 1, "The landing"],
  ])("has “%s” on page %i", async (quote, page, heading) => {
    const [stores, files] = [memoryStores(), memoryWorkspaceFiles()];
    const analysis = memoryAnalysis(stores, files);
    await openSourcedDraft({ "ferries.md": FERRIES }, "Nothing.", { stores, files, analysis });
    const verified = await analysis.call("evidence.verify", {
      projectId,
      about: "",
      quotes: [{ source: "ferries.md", quote }],
    });
    expect(verified.value).toMatchObject([{ quote, page, heading }]);
  });

  it("is found as one, and so is a figure before a note mark", async () => {
    const { search } = await open();
    expect(await search("child walking stick")).toMatchObject([
      { page: 1, quote: expect.stringMatching(/^The insp.*water\.$/) },
    ]);
    expect(await search("1887")).toHaveLength(1);
  });

  it("is checked as one", async () => {
    expect(await fixesFor("He said “that a child could push a walking stick through 12 of them”.")).toEqual(
      [],
    );
    expect(await fixesFor("He said “that a child would push a walking stick through 12 of them”.")).toEqual([
      "that a child could push a walking stick through 12 of them",
    ]);
    expect(await fixesFor("A child could push a walking stick through 15 of them at low water.")).toContain(
      "12",
    );
  });
});
