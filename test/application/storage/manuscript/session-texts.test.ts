import * as fc from "fast-check";
import { byPosition } from "../../../../domain/manuscript/document/position.ts";
import { openTestStorage } from "../../../support/storage.ts";
import { quickSqliteStores } from "../../../support/vault.ts";

describe("the session's texts", () => {
  it("are what is stored, after any saves, removals and restores", async () => {
    const steps = fc.array(fc.tuple(fc.constantFrom("reword", "remove", "restore"), fc.nat(2)), {
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(steps, async (played) => {
        const { importDraft, must, newId, sessionTexts, stores } = openTestStorage({
          stores: quickSqliteStores(),
        });
        const { documentId, blocks, rewrite, save } = await importDraft("One.\n\nTwo.\n\nThree.");
        for (const [step, index] of played) {
          if (step === "reword") await rewrite(index, newId());
          else if (step === "remove") await save({ remove: [blocks[index].block.id] });
          else await must("history.restore", { commandId: newId(), documentId, revision: 1 });
        }
        const text = sessionTexts.all().find(({ document }) => document.id === documentId);
        expect(text.blocks.toSorted(byPosition)).toEqual(JSON.parse(stores.blocks.listAsJson(documentId)));
        expect(text.document.revision).toBe(stores.documents.get(documentId).revision);
      }),
      { numRuns: 40 },
    );
  });
});
