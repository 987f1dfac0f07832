import type { Block } from "../../../domain/manuscript/document/block.ts";
import type { BlockChanges } from "../../../domain/manuscript/document/changes.ts";
import { arrange } from "../../../domain/manuscript/document/position.ts";
import { sharedEnds } from "../../../domain/manuscript/text/unchanged.ts";

/**
 * Finds what changed between two lists of the editor's immutable top-level nodes. An untouched node is
 * the same object, so only the stretch that differs is looked into.
 */
export class ChangeTracker<Node> {
  readonly #known = new Map<string, { node: Node; position: string }>();

  constructor(
    private nodes: readonly Node[],
    positions: string[],
    private readonly idOf: (node: Node) => string,
  ) {
    nodes.forEach((node, index) => this.#known.set(idOf(node), { node, position: positions[index]! }));
  }

  advance(nodes: readonly Node[], toBlock: (node: Node) => Block): BlockChanges {
    const before = this.nodes;
    const { head, tail } = sharedEnds(before, nodes);

    const stretch = nodes.slice(head, nodes.length - tail);
    const positionOf = (node: Node | undefined) =>
      node ? this.#known.get(this.idOf(node))?.position : undefined;
    const positions = arrange(
      stretch.map(positionOf),
      positionOf(nodes[head - 1]),
      positionOf(nodes[nodes.length - tail]),
    );

    const gone = new Set(before.slice(head, before.length - tail).map(this.idOf));
    const put: BlockChanges["put"] = [];
    stretch.forEach((node, index) => {
      const [id, position] = [this.idOf(node), positions[index]!];
      const known = this.#known.get(id);
      gone.delete(id);
      if (known?.node === node && known.position === position) return;
      this.#known.set(id, { node, position });
      put.push({ position, block: toBlock(node) });
    });
    for (const id of gone) this.#known.delete(id);
    this.nodes = nodes;
    return { put, remove: [...gone] };
  }
}
