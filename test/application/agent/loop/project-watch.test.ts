import { ProjectWatch } from "../../../../application/agent/loop/project-watch.ts";
import { openTestAgent } from "../../../support/agent.ts";
import { firstCycle } from "../../../support/scripted-model.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

describe("the agent's place in the stream", () => {
  it("ignores duplicates and late events, and closes a gap with the latest revision", async () => {
    const { call, importDraft, deliveries, snapshot } = openTestStorage();
    const draft = await importDraft("Text.");
    const start = (await snapshot()).project.revision;
    for (const text of ["a", "b", "c", "d"]) await draft.rewrite(0, text);

    const watch = new ProjectWatch(call);
    const [a, b, c, d] = deliveries.slice(-4);
    const news = await Promise.all(
      [a, a, c, b, d].map((delivery) => watch.newsIn({ type: "project.committed", delivery }, projectId)),
    );
    expect(news.map(({ revision }) => revision)).toEqual([
      start + 1,
      undefined,
      start + 4,
      undefined,
      undefined,
    ]);
  });

  it("is refreshed without another request to the model", async () => {
    const { service, start, clock, requests, status } = await openTestAgent(
      "Text.",
      firstCycle([["read_document"]]),
    );
    await start();
    const made = requests.length;
    await service.hear({ type: "project.invalidated" });
    await clock.advance(60_000);
    expect([made > 0, requests.length, status()]).toEqual([true, made, "waiting"]);
  });
});
