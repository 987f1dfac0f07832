import { describe, expect, it } from "@jest/globals";
import * as fc from "fast-check";
import { longMoveFor } from "../../../../adapters/ui/editor/windowing/long-moves.ts";
import { Ruler } from "../../../../adapters/ui/editor/windowing/ruler.ts";
import { complement } from "../../../../adapters/ui/editor/windowing/runs.ts";

const range = (start, end) => Array.from({ length: Math.max(0, end - start) }, (_, at) => start + at);

describe("complement", () => {
  it("gives, in order and merged, exactly the blocks that no run covers", async () => {
    const index = fc.integer({ min: -3, max: 33 });
    await fc.assert(
      fc.property(fc.array(fc.record({ start: index, end: index })), fc.nat(30), (runs, count) => {
        const rest = complement(runs, count);
        const uncovered = range(0, count).filter(
          (at) => !runs.some(({ start, end }) => start <= at && at < end),
        );
        expect(rest.flatMap(({ start, end }) => range(start, end))).toEqual(uncovered);
        expect(rest.filter(({ end }, at) => end === rest[at + 1]?.start)).toEqual([]);
      }),
    );
  });
});

describe("Ruler", () => {
  it("agrees with counting from the start, through any edits", async () => {
    const items = fc.array(fc.record({ length: fc.integer({ min: 1, max: 9 }) }));
    await fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(20), fc.nat(4), items)), (edits) => {
        let list = [];
        let ruler = new Ruler(({ length }) => length);
        for (const [at, removed, added] of edits) {
          list = list.toSpliced(at, removed, ...added);
          ruler = ruler.over(list);
          const owners = list.flatMap(({ length }, index) => Array(length).fill(index));
          expect(owners.map((_, distance) => ruler.indexAt(distance))).toEqual(owners);
          expect(ruler.upTo(list.length)).toBe(owners.length);
        }
      }),
    );
  });

  it("asks only a new item for its length", () => {
    const asked = [];
    const ruler = new Ruler((item) => asked.push(item)).over(["a", "b", "c"]);
    ruler.over(["a", "x", "b", "c"]);
    expect(asked).toEqual(["a", "b", "c", "x"]);
  });

  it("moves what follows an item whose length has changed", () => {
    const lengths = { a: 10, b: 10, c: 10 };
    const ruler = new Ruler((item) => lengths[item]).over(["a", "b", "c"]);
    lengths.b = 25;
    ruler.refresh(1);
    expect(range(0, 4).map((index) => ruler.upTo(index))).toEqual([0, 10, 35, 45]);
  });
});

describe("longMoveFor", () => {
  it.each([
    ["Linux", "PageDown", "page 1 moves"],
    ["Linux", "shift+PageUp", "page -1 selects"],
    ["Linux", "ctrl+End", "document 1 moves"],
    ["Linux", "ctrl+shift+Home", "document -1 selects"],
    ["Linux", "End", undefined],
    ["Linux", "ctrl+PageDown", undefined],
    ["macOS", "PageDown", "page 1 stays"],
    ["macOS", "shift+PageUp", "page -1 selects"],
    ["macOS", "Home", "document -1 stays"],
    ["macOS", "shift+End", "document 1 selects"],
    ["macOS", "meta+ArrowDown", "document 1 moves"],
    ["macOS", "meta+shift+ArrowDown", undefined],
    ["macOS", "ArrowDown", undefined],
  ])("on %s takes %s for %s", (platform, keys, expected) => {
    const held = keys.split("+");
    const event = { key: held.pop(), ...Object.fromEntries(held.map((name) => [`${name}Key`, true])) };
    const move = longMoveFor(event, platform === "macOS");
    expect(move && `${move.reach} ${move.direction} ${move.caret}`).toBe(expected);
  });
});
