import * as fc from "fast-check";
import { anchorQuote, recognise } from "../../../../domain/manuscript/anchor/anchor.ts";
import { follow } from "../../../../domain/manuscript/anchor/pairing.ts";
import { valueOf } from "../../../support/blocks.ts";

const passages = (blocks) => Object.entries(blocks).map(([blockId, text]) => ({ blockId, text }));
const anchorIn = (blocks, quote) => valueOf(anchorQuote(quote, passages(blocks)));

describe("anchorQuote", () => {
  it.each([
    ["He said “Don’t—go” twice.", `"Don't--go"`, "“Don’t—go”"],
    ["Un cafe\u0301 noir.", "café", "cafe\u0301"],
    ["Wait…\u00A0 what?", "Wait... what", "Wait…\u00A0 what"],
    ["😀😀 It is is late.", "is is", "is is"],
    ["This is it.", "is", "is"],
    ["The door’s hinge.", "door", "door"],
    ["これは変換です", "変換", "変換"],
  ])("anchors to the draft's own characters in %s", (text, quote, expected) => {
    expect(anchorIn({ a: text }, quote).quote).toBe(expected);
  });

  it.each([
    ["the doorway", "door"],
    ["some 1,200 men", "200"],
    ["about 3.5 miles", "3"],
    ["I can’t go", "can"],
    ["𐐷𐐷 is one word", "𐐷"],
  ])("takes no part of a word or a number in %s", (text, quote) =>
    expect(anchorQuote(quote, passages({ a: text })).code).toBe("quote-not-found"),
  );

  it("refuses words that are absent, and words that occur twice", () => {
    expect(anchorQuote("the squid", passages({ a: "the whale" })).code).toBe("quote-not-found");
    expect(anchorQuote(" ", passages({ a: "the whale" })).code).toBe("quote-not-found");
    expect(anchorQuote("whale", passages({ a: "a whale", b: "the whale" })).code).toBe("quote-ambiguous");
  });
});

describe("follow", () => {
  const before = { a: "Call me Ishmael. Some years ago I went to sea." };
  const anchor = anchorIn(before, "years ago");

  it.each([
    ["a split", { a: "Call me Ishmael.", b: "Some years ago I went to sea." }, "b"],
    ["a merge", { z: `Chapter one. ${before.a}` }, "z"],
    ["typing on both sides", { a: "Many, many years ago, they say." }, "a"],
  ])("stays with its words through %s", (_change, after, blockId) => {
    expect(follow(anchor, passages(before), passages(after))).toMatchObject({ blockId, quote: "years ago" });
  });

  it("lets go once the words change", () => {
    expect(
      follow(anchor, passages(before), passages({ a: "Some years back I went to sea." })),
    ).toBeUndefined();
  });

  it("does not hop to a twin of words that were changed", () => {
    const first = { blockId: "a", quote: "whale", prefix: "The ", suffix: " dived; a second whale rose." };
    const twins = passages({ a: "The whale dived; a second whale rose." });
    expect(follow(first, twins, passages({ a: "The squid dived; a second whale rose." }))).toBeUndefined();
  });

  it("survives any typing that leaves the words alone", async () => {
    const typing = fc.stringMatching(/^[a-z ,.]{0,40}$/);
    await fc.assert(
      fc.property(typing, typing, typing, typing, (a, b, c, d) => {
        const old = { a: `${a} Queequeg ${b}` };
        const moved = follow(anchorIn(old, "Queequeg"), passages(old), passages({ a: `${c} Queequeg ${d}` }));
        expect(moved).toMatchObject({ prefix: `${c} `.slice(-32), suffix: ` ${d}`.slice(0, 32) });
      }),
    );
  });

  it("recognises lost words only with their context", () => {
    expect(recognise(anchor, passages({ pasted: before.a })).anchor.blockId).toBe("pasted");
    expect(recognise(anchor, passages({ other: "Ten years ago, nothing." }))).toBeUndefined();
  });
});
