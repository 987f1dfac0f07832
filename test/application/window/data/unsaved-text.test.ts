import { FLUSH_WAIT_MS, TAKEOVER_WAIT_MS } from "../../../../application/host/open-windows.ts";
import { AUTOSAVE_DELAY_MS } from "../../../../application/window/manuscript/autosave.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { done } from "../../../../domain/result.ts";
import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";

async function setUp() {
  const test = await openTestHost();
  const draft = await test.storage.importDraft("One.\n\nTwo.");
  const stored = () =>
    test.storage.stores.blocks.list(draft.documentId, { filter: "all" }).map(({ block }) => textOf(block));
  const revision = () => test.storage.stores.documents.get(draft.documentId).revision;
  return { ...test, draft, stored, revision, window: await test.openWindow() };
}

/** Holds back what the host sends the window, until the function that this gives is called. */
function freeze(window, isHeld = () => true) {
  const [carry, held] = [window.carry, []];
  window.carry = (frame, deliver) => (isHeld(frame) ? held.push(() => deliver(frame)) : deliver(frame));
  return () => {
    window.carry = carry;
    for (const deliver of held) deliver();
  };
}

describe("unsaved text", () => {
  it("survives a fresh snapshot that arrives while a save's reply is delayed", async () => {
    const { host, window, clock, stored } = await setUp();
    const page = window.open();
    const release = freeze(window, (frame) => frame.result?.value?.revision !== undefined);
    window.type(0, "First");
    await clock.advance(AUTOSAVE_DELAY_MS);
    window.type(0, "First, and newer");
    host.notices.emit({ type: "project.invalidated" });
    await settle();
    expect(window.text()).toEqual(["First, and newer", "Two."]);
    release();
    await clock.advance(AUTOSAVE_DELAY_MS);
    expect(stored()).toEqual(["First, and newer", "Two."]);
    expect(window.open()).toBe(page);
  });

  it("is committed before a quit goes ahead, and a silent window cannot hold the quit for ever", async () => {
    const { windows, window, clock, stored, journalStore } = await setUp();
    window.type(0, "Last words");
    expect([await windows.flush(), stored()[0], journalStore.entries()]).toEqual([done, "Last words", []]);
    freeze(window);
    const flushed = windows.flush();
    await clock.advance(FLUSH_WAIT_MS);
    expect((await flushed).code).toBe("no-answer");
  });

  it("is sent again as soon as a dead storage process is back", async () => {
    const { windows, window, clock, stored, latest } = await setUp();
    latest("storage").exit();
    window.type(0, "During the outage");
    expect([(await windows.flush()).code, window.status()]).toEqual(["not-saved", "failed"]);
    await clock.advance(100);
    expect([stored()[0], window.status()]).toEqual(["During the outage", "saved"]);
  });

  it("comes back from the journal, and a save whose reply was lost is not applied twice", async () => {
    const { window, clock, stored, revision, openWindow, journalStore } = await setUp();
    freeze(window);
    window.type(0, "Committed, unacknowledged");
    await clock.advance(AUTOSAVE_DELAY_MS);
    window.type(1, "Never sent");
    await clock.advance(AUTOSAVE_DELAY_MS);
    window.disconnect();

    const next = await openWindow();
    expect(next.text()).toEqual(["Committed, unacknowledged", "Never sent"]);
    expect([stored(), revision(), journalStore.entries()]).toEqual([next.text(), 3, []]);
  });

  it("leaves alone a journal entry that is unreadable or belongs to another data folder", async () => {
    const { openWindow, journalStore } = await setUp();
    const changes = { put: [], remove: ["b"] };
    journalStore.put("a", [{ commandId: "c", documentId: "other", baseRevision: 1, changes, decisions: [] }]);
    journalStore.put("b", "nonsense");
    const { features } = await openWindow();
    expect([journalStore.entries().length, features.alerts.messages.get()]).toEqual([2, []]);
  });

  it("is merged with what changed while its tab was cut off", async () => {
    const { window, clock, draft, stored } = await setUp();
    window.disconnect();
    window.type(0, "From the tab");
    await draft.rewrite(1, "From elsewhere");
    await clock.advance(5_000);
    window.connect();
    await settle();
    expect([stored(), window.text()]).toEqual([["From the tab", "From elsewhere"], stored()]);
  });
});

describe("a second window", () => {
  const isSuperseded = ({ features }) => features.data.presence.isSuperseded.get();

  it("takes over once the first has saved, and can give the pen back", async () => {
    const { window: first, openWindow } = await setUp();
    first.type(0, "First's");
    const second = await openWindow();
    expect([isSuperseded(first), second.text()]).toEqual([true, ["First's", "Two."]]);

    second.type(1, "Second's");
    await first.features.data.presence.takeOver();
    await settle();
    expect([first, second].map(isSuperseded)).toEqual([false, true]);
    expect(first.text()).toEqual(["First's", "Second's"]);
  });

  it("takes over from a frozen window after a wait, and keeps both wordings when that one wakes", async () => {
    const { window: first, openWindow, clock, stored } = await setUp();
    const wake = freeze(first);
    const second = await openWindow();
    expect(second.open()).toBeUndefined();
    await clock.advance(TAKEOVER_WAIT_MS);
    second.type(0, "Second's");
    await clock.advance(AUTOSAVE_DELAY_MS);
    first.type(0, "The first had this");
    wake();
    await settle();
    expect([stored(), second.text()]).toEqual([["Second's", "The first had this", "Two."], stored()]);
  });

  it("leaves the first no page that it has deleted to go on writing in", async () => {
    const { window: first, openWindow, draft } = await setUp();
    const library = (await openWindow()).features.library.contents;
    await library.trashDocument(draft.documentId);
    await library.erase(draft.documentId);
    await first.features.data.presence.takeOver();
    await settle();
    expect(first.open().document.title).toBe("Untitled");
  });

  it("is the only one that edits when several open at once", async () => {
    const { window, openWindow } = await setUp();
    const others = await Promise.all([openWindow(), openWindow()]);
    expect([window, ...others].map(isSuperseded)).toEqual([true, true, false]);
  });

  it("is not displaced by an older tab that merely reconnects", async () => {
    const { window: first, openWindow } = await setUp();
    first.disconnect();
    const second = await openWindow();
    first.connect();
    await settle();
    expect([first, second].map(isSuperseded)).toEqual([true, false]);
  });
});
