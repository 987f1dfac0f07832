import { AUTOSAVE_DELAY_MS } from "../../../../application/window/manuscript/autosave.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

describe("ActiveDocument.reload", () => {
  async function setUp() {
    const { storage, clock, openWindow } = await openTestHost();
    const { documentId } = await storage.importDraft("One.\n\nTwo.");
    const stored = () =>
      storage.stores.blocks.list(documentId, { filter: "all" }).map(({ block }) => textOf(block));
    return { clock, stored, window: await openWindow() };
  }

  it("keeps the page at an unchanged revision, so that what is typed next is still saved", async () => {
    const { window, clock, stored } = await setUp();
    const page = window.open();
    await window.features.activeDocument.reload();
    expect(window.open()).toBe(page);
    window.type(0, "Typed.");
    await clock.advance(AUTOSAVE_DELAY_MS);
    expect([stored(), window.status()]).toEqual([["Typed.", "Two."], "saved"]);
  });

  it("commits what was typed before it reads", async () => {
    const { window, stored } = await setUp();
    window.type(1, "Typed.");
    await window.features.activeDocument.reload();
    expect([stored(), window.text()]).toEqual([["One.", "Typed."], stored()]);
  });
});

describe("ActiveDocument.open", () => {
  it("stays on a page whose save fails, and leaves it only once that is committed", async () => {
    const { storage, openWindow } = await openTestHost();
    const other = await storage.must("document.create", { projectId });
    const { documentId } = await storage.importDraft("One.");
    const window = await openWindow();
    const { receipts, documents } = storage.stores;
    const add = receipts.add.bind(receipts);
    receipts.add = () => {
      throw new Error("The disk is full.");
    };
    window.type(0, "Typed.");
    await window.features.activeDocument.open(other.id);
    expect([window.open().document.id, window.status()]).toEqual([documentId, "failed"]);

    receipts.add = add;
    await window.features.activeDocument.open(other.id);
    expect([window.open().document.id, documents.get(documentId).revision]).toEqual([other.id, 2]);
  });
});
