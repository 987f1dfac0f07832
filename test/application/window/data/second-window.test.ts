import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

describe("Write here", () => {
  async function afterTheOtherWindowSwitched() {
    const { host, storage, openWindow } = await openTestHost();
    await storage.importDraft("One.");
    const first = await openWindow();
    await (await openWindow()).features.library.projects.create("Other");
    await settle();
    async function writeHere() {
      await first.features.data.presence.takeOver();
      await settle();
    }
    const { feed, alerts } = first.features;
    return { host, storage, first, writeHere, feed, alerts };
  }

  it("carries on in the project that the window shows", async () => {
    const { host, first, feed, alerts, writeHere } = await afterTheOtherWindowSwitched();
    expect(feed.projectId.get()).toBe(projectId);
    await writeHere();
    expect([feed.projectId.get(), host.project.projectId]).toEqual([projectId, projectId]);
    expect([first.text(), alerts.messages.get()]).toEqual([["One."], []]);
  });

  it("says so when that project has gone to the trash", async () => {
    const { storage, feed, alerts, writeHere } = await afterTheOtherWindowSwitched();
    await storage.must("project.trash", { projectId });
    await writeHere();
    expect(feed.project.get().name).toBe("Other");
    expect(alerts.messages.get()).toEqual(["“My project” is no longer open. This window now shows “Other”."]);
  });
});
