import { z } from "zod";
import { Id } from "../../identity.ts";
import { isSameJson } from "../../json.ts";
import type { Passage } from "../document/passage.ts";
import { Anchor, findIntact, partsOf } from "./anchor.ts";
import { narrowing } from "./keys.ts";
import { joinTracked, splitTracked, trackParts } from "./spanning.ts";
import { Loss, type TextChange, type Tracked } from "./tracking.ts";

/** What anything that is tied to words keeps of them. */
export const Anchored = z.object({
  documentId: Id,
  anchor: Anchor,
  /** Set while its words are gone. */
  loss: Loss.optional(),
  /** Where they last stood in another document, to which an undo may put them back. */
  movedFrom: z.object({ documentId: Id, anchor: Anchor }).optional(),
});
export type Anchored = z.infer<typeof Anchored>;

/** A change to one document, as its whole project sees it. */
export interface SavedText extends Omit<TextChange, "passagesOf"> {
  documentId: string;
  isInProject(documentId: string): boolean;
  isInTrash(documentId: string): boolean;
  /** Any block's text after the change. None in the trash. */
  passagesOf(documentId: string, blockId: string): Passage[];
}

const areGone = (parts: Tracked[]): boolean => parts.every(({ loss }) => loss && !loss.joined);

function followOne(known: Anchored, save: SavedText, narrow: (part: Anchor) => SavedText): Anchored {
  const { documentId, anchor, movedFrom } = known;
  const isAtHome = documentId === save.documentId;
  const parts = splitTracked(known);
  const moveTo = (place: Anchored) => ({ ...place, movedFrom: { documentId, anchor } });
  const isBack = (part: Anchor) => findIntact(part, save.passagesOf(movedFrom!.documentId, part.blockId));
  const areBack = () => partsOf(movedFrom!.anchor).every(isBack);
  if (movedFrom && save.isInTrash(documentId) && areBack()) return moveTo(movedFrom);
  // While any of its words are still there, those in another document are a copy.
  if (!isAtHome && !(areGone(parts) && save.isInProject(documentId))) return known;

  const passagesOf = (blockId: string) => save.passagesOf(documentId, blockId);
  const tracked = trackParts(parts, (part) => ({ ...narrow(part), passagesOf }));
  const next = joinTracked(tracked);
  if (!isAtHome && !next.loss) return moveTo({ documentId: save.documentId, anchor: next.anchor });

  // Each document has its own undo, so the cut may be undone before the paste is, or after.
  if (movedFrom && areGone(tracked) && areBack()) return moveTo(movedFrom);
  const withTwins = parts.map((part, index) => ({ ...part, loss: tracked[index]!.loss ?? part.loss }));
  return { documentId, movedFrom, ...(isAtHome ? next : joinTracked(withTwins)) };
}

/** Those of the things whose place a save has changed, each with its new one. */
export function followSave<Thing extends Anchored>(things: Thing[], save: SavedText): [Thing, Anchored][] {
  if (things.length === 0) return [];
  const narrow = narrowing(save);
  return things.flatMap((thing) => {
    const { documentId, anchor, loss, movedFrom } = thing;
    const known = { documentId, anchor, loss, movedFrom };
    const next = followOne(known, save, narrow);
    return isSameJson(known, next) ? [] : [[thing, { loss: undefined, ...next }]];
  });
}
