import { z } from "zod";
import { figure } from "../../counted.ts";

/** How far the on-device checker has got: in passages of the sources, and then in sentences of the draft. */
export const CheckerProgress = z.object({
  stage: z.enum(["sources", "draft", "done"]),
  done: z.int(),
  total: z.int(),
});
export type CheckerProgress = z.infer<typeof CheckerProgress>;

export const FINISHED: CheckerProgress = { stage: "done", done: 0, total: 0 };

export function describeProgress({ stage, done, total }: CheckerProgress): string {
  const things = stage === "sources" ? "passages of your sources" : "sentences";
  return `The on-device checker has read ${figure(done)} of ${figure(total)} ${things}…`;
}

/** The one at the index, and then its neighbours by turns, beginning with the one before it. */
export const outwardFrom = <Item>(items: Item[], centre: number): Item[] =>
  items
    .map((item, index) => ({ item, distance: Math.abs(index - centre + 0.25) }))
    .toSorted((a, b) => a.distance - b.distance)
    .map(({ item }) => item);
