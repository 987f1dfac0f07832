import { ok, refuse, type Result } from "../../result.ts";
import type { BlockVersion } from "../document/changes.ts";
import { passagesOf } from "../document/passage.ts";
import { findIntact, joinParts, locate, partsOf, type Anchor } from "./anchor.ts";

/** A document's blocks as they are now, and the revision at which they were read. */
export interface Sighting {
  blockOf(blockId: string): BlockVersion | undefined;
  readRevision: number;
}

export const STALE = refuse(
  "stale",
  "The writer has changed that passage since you read it. Leave it: it will be offered to you again.",
);

export const isStale = (anchor: Anchor, sighting: Sighting): boolean =>
  partsOf(anchor).some(({ blockId }) => {
    const block = sighting.blockOf(blockId);
    return !block || block.changedRevision > Math.max(sighting.readRevision, block.reviewedRevision);
  });

/** The anchor with the context that its words have now, unless they have changed since they were read. */
export function confirmAnchor(anchor: Anchor, sighting: Sighting): Result<Anchor> {
  if (isStale(anchor, sighting)) return STALE;
  const parts = partsOf(anchor).map((part) => {
    const passages = passagesOf(sighting.blockOf(part.blockId)!.block);
    const located = locate(part, passages);
    return located && findIntact(located.anchor, passages)?.anchor;
  });
  return parts.every((part) => part !== undefined) ? ok(joinParts(parts)) : STALE;
}
