import { openTestHost } from "../../support/host.ts";

describe("asking the host", () => {
  async function setUp() {
    const { storage, openWindow, latest } = await openTestHost();
    const { documentId } = await storage.importDraft("One.");
    const window = await openWindow();
    const { host, alerts } = window.features;
    return { storage, window, host, documentId, latest, alerts: alerts.messages.get };
  }

  it("raises a refusal as an alert, unless the caller takes it", async () => {
    const { host, alerts } = await setUp();
    const refusal = await host.attempt("document.open", { documentId: "gone" });
    expect([refusal.ok, alerts()]).toEqual([false, []]);

    expect(await host.ask("document.open", { documentId: "gone" })).toBeUndefined();
    expect(alerts()).toEqual([refusal.message]);
  });

  it("saves the page first only for an operation that needs the saved text", async () => {
    const { window, host, documentId } = await setUp();
    window.type(0, "Typed.");
    await host.ask("project.list", {});
    expect(window.status()).toBe("saving");

    const timeline = await host.ask("history.timeline", { documentId });
    expect([window.status(), timeline[0].revision]).toEqual(["saved", 2]);
  });

  it("does not send such an operation while the page cannot be saved, and says so once", async () => {
    const { storage, window, host, documentId, latest, alerts } = await setUp();
    storage.stores.receipts.add = () => {
      throw new Error("The disk is full.");
    };
    window.type(0, "Typed.");

    expect(await host.ask("document.trash", { documentId })).toBeUndefined();
    expect(latest("storage").calls.map(([name]) => name)).not.toContain("document.trash");
    expect(alerts()).toEqual([expect.stringContaining("not saved yet")]);
  });
});
