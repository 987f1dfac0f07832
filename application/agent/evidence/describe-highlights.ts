import { describePage, unwrapped } from "../../../domain/evidence/evidence.ts";
import type { Highlight } from "../../../domain/evidence/highlights/highlight.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { estimateTokens } from "../../../domain/manuscript/text/tokens.ts";

const SHOWN_CHARACTERS = { quote: 240, note: 400 };
const HEADING =
  "The writer's highlights. A note is the writer's remark, not the source's words, and is never evidence:";

function shown(text: string, most: number): string {
  const words = unwrapped(text);
  return JSON.stringify(words.length > most ? `${words.slice(0, most).toWellFormed()}…` : words);
}

function describe({ quote, note, page }: Highlight, source: Source | undefined): string {
  const place = [JSON.stringify(source?.name ?? ""), describePage(page, source)].filter(Boolean).join(", ");
  const parts = [
    quote && `highlighted ${shown(quote, SHOWN_CHARACTERS.quote)}`,
    note.trim() && `writer's note ${shown(note, SHOWN_CHARACTERS.note)}`,
  ];
  return `- ${place}: ${parts.filter(Boolean).join("; ")}`;
}

/** For the partner, as many as there is room for, and how many are left. Empty if there are none. */
export function describeHighlights(
  { found, count }: { found: Highlight[]; count: number },
  sources: Map<string | undefined, Source>,
  maxTokens: number,
): string {
  let room = maxTokens - estimateTokens(HEADING);
  const lines = found
    .map((highlight) => describe(highlight, sources.get(highlight.sourceId)))
    .filter((line, index) => (room -= estimateTokens(line)) >= 0 || index === 0);
  const rest = count > lines.length ? [`${count - lines.length} more. Search by subject for those.`] : [];
  return lines.length > 0 ? [HEADING, ...lines, ...rest].join("\n") : "";
}
