import { join } from "node:path";
import { AUTOSAVE_DELAY_MS } from "../../../../application/window/manuscript/autosave.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { FakeClock, settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";
import { openStorageIn } from "../../../support/vault.ts";

/** A window on "Draft", and a backup from before anything was typed. */
async function setUp() {
  const clock = new FakeClock();
  const storage = openStorageIn(temporaryFolder(), { clock });
  const draft = await storage.importDraft("One.\n\nTwo.");
  const backup = temporaryFolder();
  storage.database.copyTo(join(backup, "scribe.sqlite3"));
  const host = await openTestHost(storage);
  const window = await host.openWindow();
  return {
    ...host,
    draft,
    window,
    write: async (index, text) => {
      window.type(index, text);
      await clock.advance(AUTOSAVE_DELAY_MS);
    },
    restore: async (ports) => {
      window.disconnect();
      host.latest("storage").exit();
      Object.assign(storage, openStorageIn(backup, { clock, ...ports }));
      await clock.advance(1_000);
    },
    reconnect: async () => {
      window.connect();
      await clock.advance(1_000);
    },
    library: () =>
      Object.fromEntries(
        storage.stores.documents
          .list(projectId)
          .map(({ id, title }) => [
            title,
            storage.stores.blocks.list(id, { filter: "all" }).map(({ block }) => textOf(block)),
          ])
          .filter(([, text]) => text.length > 0),
      ),
    alerts: (of = window) => of.features.alerts.messages.get(),
  };
}

const RESTORED = { Draft: ["One.", "Two."] };

describe("a window left open across a restore", () => {
  it("shows the restored text, keeps its own as a document, and says so", async () => {
    const { window, write, restore, reconnect, library, alerts } = await setUp();
    await write(0, "Removed by the restore.");
    await restore();
    expect(window.features.activeDocument.lostPages.doubt.get()).toBeDefined();
    await reconnect();
    expect(window.text()).toEqual(RESTORED.Draft);
    expect(library()).toEqual({ ...RESTORED, "Draft (recovered)": ["Removed by the restore.", "Two."] });
    expect(alerts()).toEqual([expect.stringContaining("“Draft (recovered)”")]);
    expect(window.features.activeDocument.lostPages.doubt.get()).toBeUndefined();

    await write(1, "Typed afterwards.");
    expect([library().Draft, window.status()]).toEqual([["One.", "Typed afterwards."], "saved"]);
  });

  it("is not misled by the same revision number, and keeps what it typed while Scribe was away", async () => {
    const { window, write, restore, reconnect, library, storage, draft, journalStore } = await setUp();
    await write(0, "Removed.");
    await restore();
    const changes = { put: [draft.reworded(0, "Another window's.")], remove: [] };
    const { documentId } = draft;
    await storage.must("document.save", {
      commandId: "c",
      documentId,
      baseRevision: 1,
      changes,
      decisions: [],
    });
    await write(1, "Offline.");
    await reconnect();
    expect(library()).toEqual({
      Draft: ["Another window's.", "Two."],
      "Draft (recovered)": ["Removed.", "Offline."],
    });
    expect([window.text(), journalStore.entries()]).toEqual([library().Draft, []]);
  });

  it("keeps resting documents too, and one that the backup never had", async () => {
    const { window, write, restore, reconnect, library, storage, draft } = await setUp();
    await write(0, "Removed.");
    const later = await storage.must("document.import", {
      projectId,
      file: storage.file("Later.md", "New."),
    });
    await window.features.activeDocument.open(later.id);
    await restore();
    await reconnect();
    expect(library()).toEqual({
      ...RESTORED,
      "Later (recovered)": ["New."],
      "Draft (recovered)": ["Removed.", "Two."],
    });
    expect([window.open().document.id, window.text()]).toEqual([draft.documentId, RESTORED.Draft]);
  });

  it("keeps its text also when a newer window has taken over", async () => {
    const { window, write, restore, reconnect, library, openWindow } = await setUp();
    await write(0, "Removed.");
    await restore();
    await openWindow();
    await reconnect();
    expect([library()["Draft (recovered)"], window.text()]).toEqual([["Removed.", "Two."], RESTORED.Draft]);
  });

  it("leaves a journal whose words the next window keeps, out of the restored text", async () => {
    const { window, write, restore, library, openWindow, alerts, journalStore } = await setUp();
    await write(0, "Removed.");
    await restore();
    await write(1, "Only in the journal.");
    window.open().autosave.record();
    const next = await openWindow();
    expect(library()).toEqual({ ...RESTORED, "Draft (recovered)": ["Only in the journal."] });
    expect([alerts(next), journalStore.entries()]).toEqual([[expect.stringContaining("(recovered)")], []]);
  });

  it("carries on in silence if the backup has all that was saved", async () => {
    const { window, write, restore, reconnect, library, alerts } = await setUp();
    const page = window.open();
    await restore();
    await write(1, "Offline.");
    await reconnect();
    expect([library(), alerts()]).toEqual([{ Draft: ["One.", "Offline."] }, []]);
    expect(window.open()).toBe(page);
  });

  it("copies nothing into the library of another data folder", async () => {
    const { window, write, restore, reconnect, library } = await setUp();
    await write(0, "Private.");
    await restore({ folder: "/another" });
    await reconnect();
    expect([library(), window.text()]).toEqual([RESTORED, RESTORED.Draft]);
  });
});

describe("a window that loses Scribe for a while", () => {
  it("does not bring back a resting document that was deleted for ever", async () => {
    const { window, draft, reconnect, library, alerts } = await setUp();
    await window.features.library.contents.createDocument();
    await window.features.library.contents.trashDocument(draft.documentId);
    await window.features.library.contents.erase(draft.documentId);
    window.disconnect();
    await reconnect();
    expect([library(), alerts()]).toEqual([{}, []]);
  });

  it("stops saying that Scribe is not running once it is back", async () => {
    const { window, write, reconnect, alerts } = await setUp();
    const { features } = window;
    features.alerts.raise("Something else.");
    window.disconnect();
    await write(0, "Offline.");
    await Promise.all([
      features.library.contents.createDocument(),
      features.activeDocument.flush(),
      features.data.maintenance.listBackups(),
    ]);
    await settle();
    expect([alerts().length, features.data.maintenance.failure.get()]).toEqual([
      3,
      expect.stringContaining("not running"),
    ]);
    await reconnect();
    expect([alerts(), features.data.maintenance.failure.get()]).toEqual([["Something else."], undefined]);
  });
});
