import { Alerts } from "../../../../application/window/alerts.ts";
import { FileActions } from "../../../../application/window/library/file-actions.ts";
import { ok } from "../../../../domain/result.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

it("says once that files of a batch were there already, and adds the rest", async () => {
  const { call, file, snapshot } = openTestStorage();
  const texts = { "a.md": "One.", "b.md": "One.", "c.md": "Two.", "d.md": "Two.", "e.md": "One." };
  const host = {
    subscribe: () => undefined,
    dialogs: { pickFiles: async () => Object.keys(texts).map((name) => ok(name)) },
    attempt: (_name, { ticket }) => call("source.import", { projectId, file: file(ticket, texts[ticket]) }),
  };
  const alerts = new Alerts();
  await new FileActions({
    host,
    alerts,
    projectId: () => projectId,
    drafts: { keep: () => undefined },
  }).uploadSources();
  expect((await snapshot()).sources.map(({ name }) => name)).toEqual(["a.md", "c.md"]);
  expect(alerts.messages.get()).toEqual([
    "b.md is already in this project, as “a”. It was not added again. 2 more files were there already too.",
  ]);
});
