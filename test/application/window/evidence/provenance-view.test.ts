import { Observable } from "../../../../application/async/signal.ts";
import { ProvenanceView } from "../../../../application/window/evidence/provenance-view.ts";
import { FakeClock } from "../../../fakes/fake-clock.ts";
import { openSourcedDraft } from "../../../support/evidence.ts";
import { projectId } from "../../../support/storage.ts";

async function open() {
  const { storage, draft } = await openSourcedDraft(
    { "log.md": "I counted every boat home before I put the mallet down." },
    "She “counted every boat home”.\n\nThen she “put the mallet down”.",
  );
  const asked = [];
  const clock = new FakeClock();
  const activeDocument = { id: draft.documentId, current: new Observable(0) };
  const host = { attempt: (name, input) => (asked.push(name), storage.call(name, input)) };
  const view = new ProvenanceView({
    host,
    clock,
    activeDocument,
    feed: { projectId: new Observable(projectId) },
  });
  const drawn = { index: 0 };
  view.watch(() => [draft.blocks[drawn.index].block.id]);
  const next = (observable) => new Promise((resolve) => observable.subscribe(resolve));
  return { view, asked, clock, activeDocument, drawn, next };
}

describe("the provenance view", () => {
  it("asks only for the counts while it is off, and forgets them with the document", async () => {
    const { view, asked, clock, activeDocument, next } = await open();
    view.refresh();
    expect((await next(view.tally)).counts).toEqual({ "quotation-verified": 2 });
    view.noteScroll();
    await clock.advance(1_000);
    expect(asked).toEqual(["provenance.tally"]);
    activeDocument.current.set(1);
    expect(view.tally.get()).toBeUndefined();
  });

  it("holds the marks of the drawn blocks alone", async () => {
    const { view, clock, drawn, next } = await open();
    view.toggle();
    expect(await next(view.marks)).toMatchObject([{ anchor: { quote: "counted every boat home" } }]);
    drawn.index = 1;
    view.noteScroll();
    const [marks] = await Promise.all([next(view.marks), clock.advance(1_000)]);
    expect(marks).toMatchObject([{ anchor: { quote: "put the mallet down" } }]);
    view.toggle();
    expect(view.marks.get()).toEqual([]);
  });
});
