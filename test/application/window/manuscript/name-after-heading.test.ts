import { AUTOSAVE_DELAY_MS } from "../../../../application/window/manuscript/autosave.ts";
import { heading, paragraph } from "../../../support/blocks.ts";
import { openTestHost } from "../../../support/host.ts";
import { openTestStorage } from "../../../support/storage.ts";

describe("a new document's name", () => {
  async function setUp() {
    const { clock, openWindow } = await openTestHost();
    const { features, open } = await openWindow();
    async function write(...blocks) {
      const put = blocks.map((block, index) => ({ block, position: `a${index}` }));
      open().draft = { takeChanges: () => ({ put: put.splice(0), remove: [] }) };
      open().autosave.noteChange();
      await clock.advance(AUTOSAVE_DELAY_MS);
      return features.feed.documents.get()[0].title;
    }
    return {
      write,
      rename: (name) => features.host.ask("document.rename", { documentId: open().document.id, name }),
    };
  }

  it("follows its opening heading until the writer chooses another", async () => {
    const { write, rename } = await setUp();
    expect(await write(heading("top", "Loom"))).toBe("Loom");
    expect(await write(heading("top", ""))).toBe("Loom");
    expect(await write(heading("top", "Loomings"))).toBe("Loomings");
    await rename("Chapter 1");
    expect(await write(heading("top", "The Carpet-Bag"))).toBe("Chapter 1");
  });

  it("stays when the writer shortens it to what the heading once was", async () => {
    const { write, rename } = await setUp();
    await write(heading("top", "One"));
    await write(heading("top", "One: Loomings"));
    await rename("One");
    expect(await write(heading("top", "One: The Carpet-Bag"))).toBe("One");
  });

  it("stays when the heading passes through the name that the writer chose", async () => {
    const { write, rename } = await setUp();
    await write(heading("top", "One: Loomings"));
    await rename("One");
    await write(heading("top", "One"));
    expect(await write(heading("top", "One: The Carpet-Bag"))).toBe("One");
  });

  it("follows a restored version, unless it came from a file", async () => {
    const { must, importDraft, stores } = openTestStorage();
    const titles = [];
    for (const opening of ["Draft", "Loomings"]) {
      const { documentId, blocks, save } = await importDraft(`# ${opening}`);
      await save({ put: [{ ...blocks[0], block: heading(blocks[0].block.id, "Later") }] });
      titles.push(stores.documents.get(documentId).title);
      await must("history.restore", { commandId: opening, documentId, revision: 1 });
      titles.push(stores.documents.get(documentId).title);
    }
    expect(titles).toEqual(["Later", "Draft", "Draft", "Draft"]);
  });

  it("is not taken from a heading further down", async () => {
    const { write } = await setUp();
    expect(await write(paragraph("top", "Call me Ishmael."), heading("next", "Later"))).toBe("Untitled");
  });
});
