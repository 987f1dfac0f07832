import {
  Autosave,
  AUTOSAVE_DELAY_MS,
  RETRY_DELAY_MS,
} from "../../../../application/window/manuscript/autosave.ts";
import { Journal } from "../../../../application/window/manuscript/journal.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { refuse } from "../../../../domain/result.ts";
import { memoryJournalStore } from "../../../fakes/memory-journal-store.ts";
import { openTestStorage } from "../../../support/storage.ts";

async function setUp(deliver = (reply) => reply) {
  const { call, clock, newId, stores, importDraft } = openTestStorage();
  const { documentId, blocks, reworded } = await importDraft("Start.");
  let put = [];
  const takeChanges = () => ({ put: put.splice(0), remove: [] });
  const bridge = { call: async (name, input) => deliver(await call(name, input)) };
  const autosave = new Autosave(stores.documents.get(documentId), takeChanges, {
    bridge,
    journal: new Journal(memoryJournalStore(), bridge),
    clock,
    newId,
  });
  const type = (text) => {
    put = [reworded(0, text)];
    autosave.noteChange();
  };
  const stored = () => [
    textOf(stores.blocks.get(documentId, blocks[0].block.id).block),
    stores.documents.get(documentId).revision,
  ];
  return { clock, type, stored, status: () => autosave.state.get().status };
}

describe("Autosave", () => {
  it("commits within a second during unbroken typing, then sets no timer", async () => {
    const { clock, type, stored, status } = await setUp();
    for (let key = 1; key <= 10; key++) {
      type("a".repeat(key));
      await clock.advance(100);
    }
    expect([stored()[0], status(), clock.timers.size]).toEqual(["a".repeat(10), "saved", 0]);
  });

  it("does not say saved before the reply, and does not apply a save twice when the reply is lost", async () => {
    let replies = 0;
    const { clock, type, stored, status } = await setUp((reply) =>
      replies++ === 0 ? refuse("unavailable", "Gone.") : reply,
    );
    type("First");
    await clock.advance(AUTOSAVE_DELAY_MS);
    expect(status()).toBe("failed");
    type("First and second");
    await clock.advance(RETRY_DELAY_MS);
    expect([stored(), status()]).toEqual([["First and second", 3], "saved"]);
  });
});
