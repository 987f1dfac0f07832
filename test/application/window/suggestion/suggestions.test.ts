import { AUTOSAVE_DELAY_MS } from "../../../../application/window/manuscript/autosave.ts";
import { settle } from "../../../fakes/fake-clock.ts";
import { proposalOf } from "../../../support/facts.ts";
import { openTestHost } from "../../../support/host.ts";

async function setUp() {
  const { storage, clock, openWindow } = await openTestHost();
  const { documentId, blocks } = await storage.importDraft("Some words.");
  const anchor = { blockId: blocks[0].block.id, quote: "words", prefix: "Some ", suffix: "." };
  const proposal = { ...proposalOf(anchor), kind: "insert", replacement: "Theirs." };
  const card = await storage.must("suggestion.propose", {
    commandId: "new",
    documentId,
    readRevision: 1,
    proposal,
  });
  const window = await openWindow();
  const stored = () => storage.stores.suggestions.get(card.id);
  return { storage, clock, openWindow, window, card, proposal, stored, features: window.features };
}

describe("the writer's rewording of an insert", () => {
  it("is saved as typing is, one fact for a run of keys", async () => {
    const { window, card, clock, stored, storage } = await setUp();
    for (const wording of ["M", "Mi", "Mine."]) window.open().reword(card, wording);
    expect(window.status()).toBe("saving");
    await clock.advance(AUTOSAVE_DELAY_MS);
    expect([window.status(), stored().rewording]).toEqual(["saved", "Mine."]);
    expect(storage.stores.suggestions.facts(card.id)).toHaveLength(2);
  });

  it("reaches the next window through the journal, if its own closes first", async () => {
    const { window, card, openWindow } = await setUp();
    window.disconnect();
    window.open().reword(card, "Mine.");
    window.open().autosave.record();
    const { inbox } = (await openWindow()).features;
    expect(inbox.open.get().map((each) => inbox.wordingOf(each))).toEqual(["Mine."]);
  });

  it.each(["suggestion.revise", "suggestion.retract"])(
    "stays on show while a %s crosses it",
    async (name) => {
      const { window, card, storage, clock, proposal, features } = await setUp();
      const { inbox } = features;
      inbox.selectedId.set(card.id);
      window.open().reword(card, "Mine.");
      const update = name === "suggestion.revise" && { proposal: { ...proposal, replacement: "Other." } };
      await storage.must(name, { commandId: "late", suggestionId: card.id, readRevision: 1, ...update });
      for (const delayMs of [0, AUTOSAVE_DELAY_MS]) {
        await clock.advance(delayMs);
        expect(inbox.open.get().map((each) => inbox.wordingOf(each))).toEqual(["Mine."]);
        expect(inbox.selectedId.get()).toBe(card.id);
      }
    },
  );

  it("is not accepted while it is empty", async () => {
    const { window, card, features } = await setUp();
    window.open().reword(card, " \n");
    features.suggestion.cards.accept(card);
    expect(features.alerts.messages.get()).toEqual([expect.stringContaining("no text left")]);
    expect(features.inbox.open.get()).toHaveLength(1);
  });

  it("stays selected when it is refused, so that the same key does not accept the next", async () => {
    const { window, card, features, storage, proposal, clock } = await setUp();
    await storage.must("suggestion.propose", {
      commandId: "next",
      documentId: card.documentId,
      readRevision: 1,
      proposal: proposalOf({ ...proposal.anchor, quote: "Some", prefix: "", suffix: " words." }),
    });
    await clock.advance(0);
    features.inbox.selectedId.set(card.id);
    window.open().reword(card, "");
    features.suggestion.review.settle("accept");
    expect(features.inbox.open.get()).toHaveLength(2);
    expect(features.inbox.selectedId.get()).toBe(card.id);
  });
});

describe("a dismissal", () => {
  it("can be undone from its notice", async () => {
    const { features, card, clock, stored } = await setUp();
    features.suggestion.cards.dismiss(card);
    await clock.advance(0);
    expect(stored().status).toBe("dismissed");
    features.alerts.takeOffer();
    await clock.advance(0);
    expect([stored().status, features.inbox.open.get().length]).toEqual(["open", 1]);
  });

  it("offers no Undo once another document is on the page", async () => {
    const { features, card } = await setUp();
    features.suggestion.cards.dismiss(card);
    expect(features.alerts.offered.get()?.label).toBe("Undo");
    await features.library.contents.createDocument();
    await settle();
    expect(features.alerts.offered.get()).toBeUndefined();
  });

  it("frees the message box from the card, and leaves what was typed", async () => {
    const { features, card } = await setUp();
    const { chat, cards } = features.suggestion;
    chat.replyTo(card);
    chat.text.set("But why");
    cards.dismiss(card);
    expect([chat.topic.get(), chat.text.get()]).toEqual([undefined, "But why"]);
  });
});

describe("the suggestions of a document in the trash", () => {
  it("leave the inbox, and come back with it", async () => {
    const { storage, card, features } = await setUp();
    const shown = () => settle().then(() => features.inbox.open.get().map(({ id }) => id));
    await storage.must("document.trash", { documentId: card.documentId });
    expect(await shown()).toEqual([]);
    await storage.must("trash.restore", { id: card.documentId });
    expect(await shown()).toEqual([card.id]);
  });
});
