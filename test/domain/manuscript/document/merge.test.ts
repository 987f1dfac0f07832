import * as fc from "fast-check";
import { combine, mergeLate } from "../../../../domain/manuscript/document/merge.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { byPosition } from "../../../../domain/manuscript/document/position.ts";
import { counter, paragraph } from "../../../support/blocks.ts";

const placed = (id, text, position = `a${id}`) => ({ position, block: paragraph(id, text) });

function apply(blocks, { put, remove }) {
  const gone = new Set([...remove, ...put.map(({ block }) => block.id)]);
  return [...blocks.filter(({ block }) => !gone.has(block.id)), ...put].toSorted(byPosition);
}

/** Merges late changes, made on revision 1, into one block that was reworded at revision 2. */
function merged(theirs, late) {
  const current = [{ ...placed("1", theirs), changedRevision: 2 }];
  const changes = mergeLate(current, 1, { put: [], remove: [], ...late }, counter());
  return apply(current, changes).map(({ block }) => textOf(block));
}

const changes = (mark) =>
  fc
    .uniqueArray(fc.tuple(fc.constantFrom("1", "2", "3", "4", "5", "6"), fc.boolean()), {
      selector: ([id]) => id,
    })
    .map((edits) => ({
      put: edits
        .filter(([, isPut]) => isPut)
        .map(([id]) => placed(id > "4" ? mark + id : id, mark + id, `a${id}`)),
      remove: edits.filter(([, isPut]) => !isPut).map(([id]) => id),
    }));
const original = ["1", "2", "3", "4"].map((id) => ({ ...placed(id, `old${id}`), changedRevision: 1 }));

describe("mergeLate", () => {
  it.each([
    ["keeps the late wording below a rival one", "A cat.", "A dog.", ["A cat.", "A dog."]],
    ["takes a late wording that only adds", "A cat.", "A black cat.", ["A black cat."]],
    ["drops a late wording that the rival only adds to", "A black cat.", "A cat.", ["A black cat."]],
  ])("%s", (_name, theirs, ours, expected) => {
    expect(merged(theirs, { put: [placed("1", ours)] })).toEqual(expected);
  });

  it("does not remove a block that was reworded meanwhile", () => {
    expect(merged("Reworded.", { remove: ["1"] })).toEqual(["Reworded."]);
  });

  it("keeps every wording of both sides, each at a position of its own", async () => {
    await fc.assert(
      fc.property(changes("x"), changes("y"), (theirs, ours) => {
        const current = apply(original, {
          ...theirs,
          put: theirs.put.map((each) => ({ ...each, changedRevision: 2 })),
        });
        const result = apply(current, mergeLate(current, 1, ours, counter()));
        const texts = (blocks) => blocks.map(({ block }) => textOf(block));
        expect(texts(result)).toEqual(expect.arrayContaining(texts([...theirs.put, ...ours.put])));
        expect(new Set(result.map(({ position }) => position)).size).toBe(result.length);
      }),
    );
  });
});

describe("combine", () => {
  it("has the effect of both changes in turn", async () => {
    await fc.assert(
      fc.property(changes("x"), changes("y"), (first, second) => {
        expect(apply(original, combine(first, second))).toEqual(apply(apply(original, first), second));
      }),
    );
  });
});
