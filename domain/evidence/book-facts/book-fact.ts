import { z } from "zod";
import { Id } from "../../identity.ts";
import { placeAt, type Anchor } from "../../manuscript/anchor/anchor.ts";
import { Anchored } from "../../manuscript/anchor/following.ts";
import { INLINE_OBJECT, type Passage } from "../../manuscript/document/passage.ts";
import { withoutObjects } from "../claim.ts";

export const MAX_FACT_CHARACTERS = { about: 80, says: 200 };

/** What one sentence, which its anchor quotes, says of a person, a place or a thing. */
export const BookFact = Anchored.extend({
  id: Id,
  about: z.string().min(1).max(MAX_FACT_CHARACTERS.about),
  says: z.string().min(1).max(MAX_FACT_CHARACTERS.says),
  /** The page that gave it, and the facts that were shown there. Gone once it has been compared with the rest. */
  page: z.object({ id: Id, shown: z.array(Id) }).optional(),
});
export type BookFact = z.infer<typeof BookFact>;

/** A fact whose sentence is in the draft now. */
export const PlacedFact = BookFact.pick({ id: true, about: true, says: true, documentId: true }).extend({
  blockId: Id,
  sentence: z.string(),
  /** The heading above it, or else its document's title. */
  chapter: z.string(),
});
export type PlacedFact = z.infer<typeof PlacedFact>;

export const wordingOf = ({ about, says }: Pick<BookFact, "about" | "says">): string => `${about}: ${says}`;

/** A fact's sentence as it stands in its block, with any footnotes inside it. */
export function anchorWithObjects(sentence: string, passages: Passage[]): Anchor | undefined {
  const passage = passages.find(({ text }) => withoutObjects(text).includes(sentence));
  if (!passage) return undefined;
  const offsets = passage.text.split("").flatMap((unit, offset) => (unit === INLINE_OBJECT ? [] : offset));
  const start = withoutObjects(passage.text).indexOf(sentence);
  return placeAt(passage, { from: offsets[start]!, to: offsets[start + sentence.length - 1]! + 1 }).anchor;
}
