import { diffArrays } from "diff";
import { findExact } from "../../manuscript/text/fold.ts";
import { wordEdits, type WordEdit } from "../../suggestion/wording.ts";
import { withoutHiddenMarkup } from "../in-markdown.ts";
import { withoutLineMarkup } from "../markup.ts";

/** Comparing takes time by the square of the markup, so a note that has more is left to the writer. */
const MAX_MARKUP_CHARACTERS = 2_000;
const EMPHASIS = "*_~";

const escaped = (text: string): string => text.replace(/[\\`*_[\]<>~$]|&(?=#?\w+;)/g, "\\$&");

/** Where each character that a reader sees stands in the Markdown. One written as an entity has no place. */
function placesIn(markdown: string, plain: string): (number | undefined)[] {
  const options = { maxEditLength: MAX_MARKUP_CHARACTERS };
  const parts = diffArrays(plain.split(""), withoutHiddenMarkup(markdown).split(""), options) ?? [];
  let offset = 0;
  return parts.flatMap(({ added, removed, count }): (number | undefined)[] => {
    if (removed) return Array.from({ length: count }, () => undefined);
    const start = offset;
    offset += count;
    return added ? [] : Array.from({ length: count }, (_, index) => start + index);
  });
}

/** Emphasis that began or ended among the changed words must still touch a word, or go with them. */
function join(before: string, text: string, inner: string[], after: string): string {
  const opening = text ? "" : (new RegExp(`(?<=^|\\s|\\p{P})[${EMPHASIS}]*$`, "u").exec(before)?.[0] ?? "");
  const closing = new RegExp(`^[${EMPHASIS}]*(?![\\p{L}\\p{N}${EMPHASIS}])`, "u").exec(after)?.[0] ?? "";
  const marks: string[] = [];
  for (const mark of [opening, ...inner, closing].filter(Boolean)) {
    if (marks.at(-1) === mark.split("").toReversed().join("")) marks.pop();
    else marks.push(mark);
  }
  const [head, tail] = [before.slice(0, before.length - opening.length) + text, after.slice(closing.length)];
  const mark = marks.join("");
  const isOpen = head.replace(/\\./g, "").split(mark).length % 2 === 0 || /^[\])]/.test(mark);
  if (isOpen) return head.trimEnd() + mark + head.slice(head.trimEnd().length) + tail;
  return head + tail.slice(0, tail.length - tail.trimStart().length) + mark + tail.trimStart();
}

function applyToMarkdown(markdown: string, places: (number | undefined)[], edit: WordEdit): string {
  const { from, to, text } = edit;
  if (from === to) {
    const offset = from > 0 ? (places[from - 1] ?? -1) + 1 : (places[0] ?? 0);
    return join(markdown.slice(0, offset), escaped(text), [], markdown.slice(offset));
  }
  const gone = places.slice(from, to).filter((place) => place !== undefined);
  const inner = gone
    .slice(1)
    .map((place, index) => markdown.slice(gone[index]! + 1, place).replace(/\\$/, ""));
  const before = markdown.slice(0, gone[0]).replace(/(?<!\\)\\$/, "");
  return join(before, escaped(text), inner, markdown.slice(gone.at(-1)! + 1));
}

/**
 * A footnote's Markdown with the quoted words replaced, and its emphasis and links kept. Undefined if the
 * words are not in it, or if the result would not read as it should.
 */
export function editFootnote(markdown: string, quote: string, replacement: string): string | undefined {
  const plain = withoutLineMarkup(markdown);
  const [span] = findExact(plain, quote);
  if (!span) return undefined;
  const places = placesIn(markdown, plain);
  const edited = wordEdits(quote, replacement).reduceRight(
    (note, { from, to, text }) =>
      applyToMarkdown(note, places, { from: span.from + from, to: span.from + to, text }),
    markdown,
  );
  const wanted = plain.slice(0, span.from) + replacement + plain.slice(span.to);
  return withoutLineMarkup(edited) === wanted ? edited : undefined;
}
