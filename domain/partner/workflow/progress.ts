import type { WrittenSection } from "../../manuscript/document/digest.ts";
import type { Outline } from "./goal.ts";

/** Numbering, case and punctuation may differ between the outline and the page. */
const keyOf = (title: string): string =>
  title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\s*\d+[.)]\s+/, "")
    .replace(/[\s\p{P}]+/gu, "");

/** For each section of the outline, its heading on the page and the words under that, if it has one. */
export function progressOf(outline: Outline, written: WrittenSection[]): (WrittenSection | undefined)[] {
  const unclaimed = Map.groupBy(written.keys(), (index) => keyOf(written[index]!.text));
  const starts = outline.map(({ title }) => unclaimed.get(keyOf(title))?.shift());
  return starts.map((start) => {
    if (start === undefined) return undefined;
    const heading = written[start]!;
    let { words } = heading;
    for (let at = start + 1; (written[at]?.level ?? 0) > heading.level && !starts.includes(at); at++) {
      words += written[at]!.words;
    }
    return { ...heading, words };
  });
}
