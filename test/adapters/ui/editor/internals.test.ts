import { describe, expect, it } from "@jest/globals";
import * as fc from "fast-check";
import { Fragment, ResolvedPos, Schema } from "prosemirror-model";

const describeMethods = (prototype) => Object.getOwnPropertyDescriptors(prototype);
const stock = { ...describeMethods(Fragment.prototype), ...describeMethods(ResolvedPos.prototype) };
await import("../../../../adapters/ui/editor/internals.ts");

const schema = new Schema({ nodes: { doc: { content: "line+" }, line: { content: "text*" }, text: {} } });
const doc = schema.node(
  "doc",
  null,
  Array.from({ length: 300 }, (_, index) =>
    schema.node("line", null, index % 4 ? schema.text("x".repeat((index % 7) + 1)) : null),
  ),
);
const position = fc.nat(doc.content.size);

describe("the position look-ups that replace ProseMirror's", () => {
  it("find the same child", async () => {
    expect(describeMethods(Fragment.prototype).findIndex).not.toEqual(stock.findIndex);
    await fc.assert(
      fc.property(position, (pos) => {
        expect({ ...doc.content.findIndex(pos) }).toEqual({
          ...stock.findIndex.value.call(doc.content, pos),
        });
      }),
    );
  });

  it("visit the same nodes", async () => {
    await fc.assert(
      fc.property(position, position, (from, to) => {
        const visits = (method) => {
          const seen = [];
          method.call(
            doc.content,
            from,
            to,
            (node, pos, parent, index) => seen.push([node.nodeSize, pos, parent.type.name, index]) % 3 > 0,
            5,
            doc,
          );
          return seen;
        };
        expect(visits(describeMethods(Fragment.prototype).nodesBetween.value)).toEqual(
          visits(stock.nodesBetween.value),
        );
      }),
    );
  });

  it("place an index at the same position", async () => {
    await fc.assert(
      fc.property(position, fc.nat(doc.childCount), (pos, index) => {
        const $pos = doc.resolve(pos);
        expect($pos.posAtIndex(index, 0)).toBe(stock.posAtIndex.value.call($pos, index, 0));
      }),
    );
  });
});
