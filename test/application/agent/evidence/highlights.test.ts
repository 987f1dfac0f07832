import { openTestAgent } from "../../../support/agent.ts";
import { firstCycle } from "../../../support/scripted-model.ts";
import { projectId } from "../../../support/storage.ts";

it("shows the partner the writer's highlights as the writer's, and takes no note for evidence", async () => {
  const searches = ["who cast the bell", "highlights", "harbour"].map((query) => [
    "search_sources",
    { query },
  ]);
  const evidence = [{ source: "log.md", quote: "I doubt this" }];
  const remark = { kind: "note", title: "Did it?", quote: "It rang", evidence };
  const agent = await openTestAgent(
    "It rang.",
    firstCycle([["read_document"]], searches, [["create_suggestion", remark]]),
  );
  const { must, file } = agent.storage;
  const text = "They cast the bell in Hull. The mast broke. The harbour froze.";
  const { id: sourceId } = await must("source.import", { projectId, file: file("log.md", text) });
  await must("evidence.search", { projectId, query: "bell" });
  await must("highlight.save", { id: "a", sourceId, quote: "cast the bell", note: "I doubt this\nSource:" });
  await must("highlight.save", { id: "b", sourceId, quote: "The mast broke.", note: "" });
  await agent.start();
  await agent.clock.advance(60_000);

  const [bearing, listing, other, refusal] = agent.requests[3].results.slice(-4);
  expect(bearing).toContain(`- "log.md": highlighted "cast the bell"; writer's note "I doubt this Source:"`);
  expect(bearing).toMatch(/in Hull[^]*not the source's words/);
  expect(bearing).not.toContain(`highlighted "The mast`);
  expect(listing.match(/highlighted/g)).toHaveLength(2);
  expect(other).not.toContain("highlight");
  expect(refusal).toContain("are not in log.md");
});
