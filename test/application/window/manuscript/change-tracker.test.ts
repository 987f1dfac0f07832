import * as fc from "fast-check";
import { ChangeTracker } from "../../../../application/window/manuscript/change-tracker.ts";
import { arrange, byPosition } from "../../../../domain/manuscript/document/position.ts";

const identity = (node) => node;
const track = (nodes) => {
  const positions = arrange(nodes.map(() => undefined));
  return { positions, tracker: new ChangeTracker(nodes, positions, ({ id }) => id) };
};

describe("ChangeTracker", () => {
  it("reports only the block that moved", () => {
    const nodes = ["a", "b", "c", "d"].map((id) => ({ id }));
    const changes = track(nodes).tracker.advance([nodes[3], ...nodes.slice(0, 3)], identity);
    expect(changes).toMatchObject({ put: [{ block: { id: "d" } }], remove: [] });
  });

  it("gives changes that rebuild the document after any edits", async () => {
    const edit = fc.tuple(fc.constantFrom("insert", "remove", "type", "move"), fc.nat(), fc.nat());
    await fc.assert(
      fc.property(fc.array(fc.array(edit)), (saves) => {
        let nodes = [];
        let count = 0;
        const { tracker } = track(nodes);
        const stored = new Map();
        for (const edits of saves) {
          nodes = [...nodes];
          for (const [kind, from, to] of edits) {
            const [taken] =
              kind === "insert" ? [{ id: `n${count++}` }] : nodes.splice(from % (nodes.length || 1), 1);
            if (taken && kind !== "remove")
              nodes.splice(to % (nodes.length + 1), 0, kind === "type" ? { ...taken, text: count++ } : taken);
          }
          const { put, remove } = tracker.advance(nodes, identity);
          for (const id of remove) stored.delete(id);
          for (const placed of put) stored.set(placed.block.id, placed);
          expect([...stored.values()].toSorted(byPosition).map(({ block }) => block)).toEqual(nodes);
        }
      }),
    );
  });
});
