import { tidyName } from "../../library/name.ts";
import { countWords } from "../text/words.ts";
import { isHeading, type Block } from "./block.ts";
import { UNTITLED, type Document } from "./document.ts";
import { INLINE_OBJECT, ownTexts, textOf } from "./passage.ts";

/** A heading with more blank lines than this above it does not open its document. */
export const OPENING_BLOCKS = 20;

/** The first heading, as a name, if no words stand above it. */
function openingHeading(opening: Block[]): string | undefined {
  const first = opening.find((block) => countWords(textOf(block)) > 0);
  if (!first || !isHeading(first)) return undefined;
  const name = tidyName(ownTexts(first).join("").replaceAll(INLINE_OBJECT, ""));
  return name.ok ? name.value : undefined;
}

/** Decided by how the document opens before its first change. A name taken from a file stays. */
export const titleModeOf = ({ title }: Document, opening: Block[]): Document["titleMode"] =>
  title === UNTITLED || title === openingHeading(opening) ? "heading" : "fixed";

/** The name stays while the heading is empty, as it is half way through being retyped. */
export const titleAfterHeading = ({ title }: Document, opening: Block[]): string =>
  openingHeading(opening) ?? title;
