import { z } from "zod";
import { Id } from "../../identity.ts";
import { Inline, Props } from "./inline.ts";

const Table = z.object({
  type: z.literal("tableContent"),
  columnWidths: z.array(z.number().nullish()),
  headerRows: z.int().optional(),
  headerCols: z.int().optional(),
  rows: z.array(
    z.object({
      cells: z.array(z.object({ type: z.literal("tableCell"), props: Props, content: z.array(Inline) })),
    }),
  ),
});
export type Table = z.infer<typeof Table>;

/** A block as the editor writes it. A top-level block, with its children, is the unit of saving. */
export interface Block {
  id: string;
  type: string;
  props: Record<string, unknown>;
  content?: Inline[] | Table | undefined;
  children: Block[];
}

export const Block: z.ZodType<Block, Block> = z.object({
  id: Id,
  type: z.string(),
  props: Props,
  content: z.union([z.array(Inline), Table]).optional(),
  get children() {
    return z.array(Block);
  },
});

export const isHeading = (block: Block): boolean => block.type === "heading";

export const headingLevel = (block: Block): number => Number(block.props.level ?? 1);
