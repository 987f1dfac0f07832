import { z } from "zod";
import { rolesOf } from "../../evidence/checks/prose.ts";
import { Id } from "../../identity.ts";
import { allWordsOf } from "./all-words.ts";
import { Block } from "./block.ts";

/** Positions sort as plain strings, so placing one block never renumbers another. */
export const PlacedBlock = z.object({ position: z.string().min(1), block: Block });
export type PlacedBlock = z.infer<typeof PlacedBlock>;

export const BlockChanges = z.object({ put: z.array(PlacedBlock), remove: z.array(Id) });
export type BlockChanges = z.infer<typeof BlockChanges>;

export const isEmpty = ({ put, remove }: BlockChanges): boolean => put.length + remove.length === 0;

export interface BlockVersion extends PlacedBlock {
  /** The revision at which its words last changed, or became or ceased to be a quotation or code. */
  changedRevision: number;
  /** The revision at which the partner last reviewed it; 0 if never. */
  reviewedRevision: number;
}

/** Moving or restyling a block gives the partner nothing new to read and voids none of its work. */
export function nextVersion(placed: PlacedBlock, revision: number, previous?: BlockVersion): BlockVersion {
  const readsTheSame =
    previous &&
    allWordsOf(previous.block) === allWordsOf(placed.block) &&
    rolesOf(previous.block) === rolesOf(placed.block);
  return {
    ...placed,
    changedRevision: readsTheSame ? previous.changedRevision : revision,
    reviewedRevision: previous?.reviewedRevision ?? 0,
  };
}
