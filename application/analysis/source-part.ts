import { locateInMarkdown } from "../../domain/evidence/in-markdown.ts";
import { partsOf } from "../../domain/library/source/parts.ts";
import type { SourcePart } from "../contracts/library.ts";

/** The part of a source that holds the quote, or else the numbered one. */
export function cutPart(text: string, wanted: number, quote: string | undefined): SourcePart {
  const parts = partsOf(text);
  const found = quote ? locateInMarkdown(text, quote) : undefined;
  const index = found ? parts.findIndex(({ to }) => to > found.from) : Math.min(wanted, parts.length - 1);
  const { from, to } = parts[index]!;
  return {
    markdown: text.slice(from, Math.max(to, found?.to ?? 0)),
    index,
    count: parts.length,
    quoted: found && { from: found.from - from, to: found.to - from },
  };
}
