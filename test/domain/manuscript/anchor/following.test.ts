import * as fc from "fast-check";
import { findIntact, joinParts, partsOf, placeAt } from "../../../../domain/manuscript/anchor/anchor.ts";
import { followSave } from "../../../../domain/manuscript/anchor/following.ts";
import { keysOf, keysTouchedBy } from "../../../../domain/manuscript/anchor/keys.ts";

const plain = (text) => text.replace(/[[\]]/g, "");
const passagesIn = (blocks = {}, ids = Object.keys(blocks)) =>
  ids.flatMap((blockId) => (blockId in blocks ? { blockId, text: plain(blocks[blockId]) } : []));

/** The words in brackets, which storage never sees. */
const anchorIn = (blocks) =>
  joinParts(
    Object.entries(blocks)
      .filter(([, text]) => text.includes("["))
      .map(
        ([blockId, text]) =>
          placeAt({ blockId, text: plain(text) }, { from: text.indexOf("["), to: text.indexOf("]") - 1 })
            .anchor,
      ),
  );

/** Each save gives the anchor's document and its blocks with the words in brackets, or undefined while it is lost. */
function follow(documents) {
  let known = { documentId: "one", anchor: anchorIn(documents.one) };
  return (documentId, next) => {
    const last = documents[documentId] ?? {};
    const ids = Object.keys({ ...last, ...next }).filter((id) => last[id] !== next[id]);
    documents = { ...documents, [documentId]: next };
    const save = {
      documentId,
      blockIds: new Set(ids),
      before: passagesIn(last, ids),
      after: passagesIn(next, ids),
      isInTrash: () => false,
      isInProject: () => documentId !== "foreign",
      passagesOf: (id, blockId) => passagesIn(documents[id], [blockId]),
    };
    const [followed] = followSave([known], save);
    if (followed) expect(keysTouchedBy(save).some((key) => keysOf(known).includes(key))).toBe(true);
    known = followed?.[1] ?? known;
    if (known.loss) return undefined;
    const marked = partsOf(known.anchor).map((part) => {
      const { passage, from, to } = findIntact(part, passagesIn(documents[known.documentId]));
      return `${passage.text.slice(0, from)}[${part.quote}]${passage.text.slice(to)}`;
    });
    return [known.documentId, ...marked];
  };
}

const at = (documentId, blocks) => [
  documentId,
  ...Object.values(blocks).filter((text) => text.includes("[")),
];

describe("an anchor whose words go to another document", () => {
  const S = "[The keeper rang the bell all night.]";
  const [HOME, CUT] = [{ a: `Fog came. ${S} The end.` }, { a: "Fog came.  The end." }];
  const [BARE, PASTED] = [{ x: "Rain came. The sun." }, { x: `Rain came. ${S} The sun.` }];

  it("follows a cut and a paste, and then undo and redo in either order", async () => {
    await fc.assert(
      fc.property(fc.array(fc.boolean(), { maxLength: 6 }), (orders) => {
        const save = follow({ one: HOME, two: BARE });
        expect(save("one", CUT)).toBeUndefined();
        expect(save("two", PASTED)).toEqual(at("two", PASTED));
        orders.forEach((isOneFirst, index) => {
          const isUndo = index % 2 === 0;
          const saves = [
            ["one", isUndo ? HOME : CUT],
            ["two", isUndo ? BARE : PASTED],
          ];
          const seen = (isOneFirst ? saves : saves.toReversed()).map((each) => save(...each));
          expect(seen.at(-1)).toEqual(isUndo ? at("one", HOME) : at("two", PASTED));
        });
      }),
    );
  });

  it("stays for a copy, and does not take that copy once its own words have changed", () => {
    const save = follow({ one: HOME, two: BARE });
    expect(save("two", PASTED)).toEqual(at("one", HOME));
    save("one", CUT);
    for (const blocks of [{ x: `${PASTED.x} More.` }, BARE, PASTED])
      expect(save("two", blocks)).toBeUndefined();
    expect(save("one", HOME)).toEqual(at("one", HOME));
  });

  it("does not leave its project", () => {
    const save = follow({ one: HOME });
    save("one", CUT);
    expect(save("foreign", PASTED)).toBeUndefined();
  });
});

describe("an anchor that spans paragraphs", () => {
  const spanning = fc
    .tuple(
      fc.constantFrom("", "Fog came. ", "It was so. It was so. "),
      fc.subarray(["Yes.", "Nobody answered, and the tide went out."]),
      fc.constantFrom("He", "He rang it"),
      fc.constantFrom("", " again.", " twice. He slept."),
    )
    .map(([before, middle, last, after]) => {
      const parts = ["[The keeper climbed the tower.]", ...middle.map((text) => `[${text}]`), `[${last}]`];
      const within = (head, tail, name) =>
        Object.fromEntries(
          parts.map((part, index) => [
            name + index,
            (index === 0 ? head : "") + part + (index === parts.length - 1 ? tail : ""),
          ]),
        );
      return { home: within(before, after, "a"), cut: { a0: before + after }, within };
    });

  it("keeps its words while the writer types around them", async () => {
    const typing = fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.constantFrom("Rain.", "So He said.", "x")));
    await fc.assert(
      fc.property(spanning, typing, ({ home }, bursts) => {
        const save = follow({ one: home });
        let blocks = home;
        for (const [choice, isBefore, words] of bursts) {
          const id = Object.keys(blocks)[choice % Object.keys(blocks).length];
          blocks = { ...blocks, [id]: isBefore ? `${words} ${blocks[id]}` : `${blocks[id]} ${words}` };
          expect(save("one", blocks)).toEqual(at("one", blocks));
        }
      }),
    );
  });

  it("is lost while the words of any paragraph are changed, and back on undo", async () => {
    await fc.assert(
      fc.property(spanning, fc.nat(), ({ home }, choice) => {
        const save = follow({ one: home });
        const id = Object.keys(home)[choice % Object.keys(home).length];
        expect(save("one", { ...home, [id]: home[id].replace(/\[.*\]/, "Other words") })).toBeUndefined();
        expect(save("one", home)).toEqual(at("one", home));
      }),
    );
  });

  it("follows a cut of exactly its words to another document, among any number of blocks, and back", async () => {
    await fc.assert(
      fc.property(spanning, fc.constantFrom(0, 30), ({ home, cut, within }, count) => {
        const save = follow({ one: home, two: { x0: "Sun.  Moon." } });
        const others = Object.fromEntries(
          Array.from({ length: count }, (_, n) => [`y${n}`, `Then he had ${n}.`]),
        );
        const pasted = { ...within("Sun. ", " Moon.", "x"), ...others };
        expect(save("one", cut)).toBeUndefined();
        expect(save("two", pasted)).toEqual(at("two", pasted));
        expect(save("two", { x0: "Sun.  Moon." })).toBeUndefined();
        expect(save("one", home)).toEqual(at("one", home));
      }),
    );
  });
});
