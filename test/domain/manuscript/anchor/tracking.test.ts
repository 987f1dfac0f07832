import * as fc from "fast-check";
import { findIntact, occurrencesOf } from "../../../../domain/manuscript/anchor/anchor.ts";
import { trackAnchor } from "../../../../domain/manuscript/anchor/tracking.ts";

/** A `|` parts the passages of one block, as a table's cells are. */
const passagesIn = (blocks) =>
  Object.entries(blocks).flatMap(([blockId, texts]) => texts.split("|").map((text) => ({ blockId, text })));

/** Anchors the `nth` "door" of block `a`. Each save gives its block with the words in brackets, or undefined. */
function track(first, nth = 0) {
  let blocks = first;
  let tracked = { anchor: occurrencesOf("door", passagesIn({ a: first.a }))[nth].anchor };
  return (next) => {
    const ids = Object.keys({ ...blocks, ...next }).filter((id) => blocks[id] !== next[id]);
    const touched = (all) => passagesIn(all).filter(({ blockId }) => ids.includes(blockId));
    tracked = trackAnchor(tracked, {
      blockIds: new Set(ids),
      before: touched(blocks),
      after: touched(next),
      passagesOf: (id) => passagesIn(next).filter(({ blockId }) => blockId === id),
    });
    blocks = next;
    if (tracked.loss) return undefined;
    const { blockId } = tracked.anchor;
    const own = passagesIn({ [blockId]: next[blockId] });
    const { passage, from, to } = findIntact(tracked.anchor, own);
    const marked = own.map((each) =>
      each === passage ? `${each.text.slice(0, from)}[door]${each.text.slice(to)}` : each.text,
    );
    return `${blockId}: ${marked.join("|")}`;
  };
}

const S = "He opened the door.";
const LONG =
  "At the end of that long and winding passage he opened the door and went out into the cold of the yard.";
const changed = (text, word = "window") => text.replace("door", word);

describe("an anchor", () => {
  it.each([
    ["a word typed against them", [changed(S, "odoor"), changed(S, "olddoor"), changed(S, "old door")]],
    ["typing on both sides", [changed(S, "odoor"), changed(S, "odoorw"), changed(S, "old door wide")]],
    ["a sentence typed before them", [changed(S, "gdoor"), changed(S, "gate. Then the door")]],
    ["retyping with another word", [changed(S, "o"), changed(S, "old do"), changed(S, "old door")]],
    [
      "a slip that is mended after more writing",
      [changed(S, "doo"), `${changed(S, "doo")} He left.`, `${S} He left.`],
    ],
    ["a longer word made of them", [changed(S, "doorway"), S]],
  ])("is without its words during %s, and has them again after", (_name, texts) => {
    const save = track({ a: S });
    const seen = texts.map((a) => save({ a }));
    expect(seen).toEqual([...texts.slice(1).map(() => undefined), `a: ${changed(texts.at(-1), "[door]")}`]);
  });

  it.each([
    ["a cut and a paste", [{ b: "Fog." }, { b: `Fog. ${S} Rain.` }]],
    ["a split in the middle of a word", [{ a: changed(S, "odoor") }, { a: "He opened the o", b: "door." }]],
    [
      "a merge while they were changed",
      [{ a: changed(S), b: "Fog." }, { b: `Fog.${changed(S)}` }, { b: `Fog.${S}` }],
    ],
  ])("finds its words in another block after %s", (_name, saves) => {
    const save = track({ a: S, ...(saves[0].b && { b: "Fog." }) });
    expect(saves.map(save).at(-1)).toBe(`b: ${changed(saves.at(-1).b, "[door]")}`);
  });

  it("does not take a copy of its sentence, once its words alone are deleted", () => {
    const save = track({ a: S, b: S });
    save({ a: changed(S, ""), b: S });
    expect(save({ a: changed(S, ""), b: S, c: S })).toBeUndefined();
  });

  describe.each([S, LONG])("with a twin of “%s”", (text) => {
    const other = changed(text);
    it.each([
      [
        "typed in",
        [
          { a: other, b: text },
          { a: other, b: `${text} Then` },
        ],
      ],
      ["typed in once its own block is gone", [{ b: text }, { b: `${text} Then` }]],
      ["typed against", [{ b: text }, { b: changed(text, "odoor") }, { b: text }]],
      ["deleted and brought back", [{ b: text }, {}, { b: text }]],
      ["moved", [{ a: other, b: text }, { a: other }, { a: other, c: text }]],
      [
        "copied",
        [
          { a: other, b: text },
          { a: other, b: text, c: text },
        ],
      ],
      ["copied by the save that changes the words", [{ a: other, b: text, c: text }]],
      ["merged into its block", [{ a: other, b: text }, { a: `${other} ${text}` }]],
      [
        "mended first",
        [
          { a: other, b: other },
          { a: other, b: text },
        ],
      ],
      ["typed anew", [{ b: text }, { b: text, c: text.split("door")[0] }, { b: text, c: text }]],
    ])("never takes the twin that is %s, and returns with its own words", (_name, saves) => {
      const save = track({ a: text, b: text });
      for (const blocks of [...saves, ...saves.toReversed()]) expect(save(blocks)).toBeUndefined();
      expect(save({ a: text, b: text })).toBe(`a: ${changed(text, "[door]")}`);
    });

    it.each(
      [0, 1, 2].flatMap((nth) => [
        [" ", nth],
        ["|", nth],
      ]),
    )("tells them apart in one block (%j, %d)", (gap, nth) => {
      const block = (own) => [text, text, text].with(nth, own).join(gap);
      const save = track({ a: block(text) }, nth);
      expect(save({ a: block(other) })).toBeUndefined();
      expect(save({ a: `Fog!${gap}${block(other)}` })).toBeUndefined();
      expect(save({ a: `Fog!${gap}${block(text)}` })).toBe(`a: Fog!${gap}${block(changed(text, "[door]"))}`);
    });
  });

  it("does not take the same word in a later sentence of its paragraph", () => {
    const save = track({ a: S });
    save({ a: changed(S) });
    expect(save({ a: `${changed(S)} Then he shut the door.` })).toBeUndefined();
  });
});

describe("an anchor under random typing", () => {
  const OWN = "DOOR";
  const sentences = fc.array(fc.constantFrom(S, LONG, "Fog came in.", "The door was shut."), {
    maxLength: 2,
  });
  const around = fc.tuple(sentences, fc.constantFrom(S, LONG), sentences);
  const typing = fc.record({
    words: fc.array(fc.constantFrom("old ", "big, ", "It rained. ", "x"), { minLength: 1, maxLength: 2 }),
    where: fc.constantFrom("before", "after", "start", "end", "twin"),
    keysToASave: fc.integer({ min: 1, max: 6 }),
  });
  /** The model writes the anchored word in capitals, which storage never sees. */
  const stored = ({ a, b }) => ({ a: a.replace(OWN, "door"), b });

  function begin([before, own, after]) {
    const a = [...before, changed(own, OWN), ...after].join(" ");
    const model = { a, b: a.replace(OWN, "door") };
    return { model, save: track(stored(model), a.split(OWN)[0].split("door").length - 1) };
  }

  function* saves(model, { words, where, keysToASave }, own = OWN) {
    const [id, start] = [where === "twin" ? "b" : "a", model.a.indexOf(own)];
    const offset = {
      before: start,
      after: start + own.length,
      start: 0,
      end: model.a.length,
      twin: model.b.indexOf("door"),
    }[where];
    const [text, typed] = [model[id], words.join("")];
    for (let keys = keysToASave; keys < typed.length + keysToASave; keys += keysToASave) {
      model[id] = text.slice(0, offset) + typed.slice(0, keys) + text.slice(offset);
      yield stored(model);
    }
  }

  const expected = ({ a }) => (/\wDOOR|DOOR\w/.test(a) ? undefined : `a: ${a.replace(OWN, "[door]")}`);

  it("is on its own words whenever they are whole, wherever the saves land", async () => {
    await fc.assert(
      fc.property(around, fc.array(typing, { maxLength: 5 }), (text, bursts) => {
        const { model, save } = begin(text);
        for (const burst of bursts)
          for (const blocks of saves(model, burst)) expect(save(blocks)).toBe(expected(model));
      }),
    );
  });

  it("is nowhere while its words are replaced, and back when everything is undone", async () => {
    await fc.assert(
      fc.property(around, fc.array(typing, { maxLength: 5 }), (text, bursts) => {
        const { model, save } = begin(text);
        const original = { ...model };
        model.a = model.a.replace(OWN, "window");
        const history = [stored(model), ...bursts.flatMap((burst) => [...saves(model, burst, "window")])];
        for (const blocks of [...history, ...history.toReversed()]) expect(save(blocks)).toBeUndefined();
        expect(save(stored(original))).toBe(expected(original));
      }),
    );
  });
});
