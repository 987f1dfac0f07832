import type { ProjectSnapshot } from "../../application/contracts/library.ts";
import { counted } from "../../domain/counted.ts";
import { withoutObjects } from "../../domain/evidence/claim.ts";
import { quoteOf } from "../../domain/manuscript/anchor/anchor.ts";
import { print } from "./terminal.ts";

export function printSuggestions(
  { documents, suggestions: open, queued }: ProjectSnapshot,
  asJson = false,
): void {
  const titles = new Map(documents.map(({ id, title }) => [id, title]));
  const suggestions = open.map(({ id, documentId, kind, title, body, evidence, author, ...words }) => ({
    id,
    document: titles.get(documentId),
    kind,
    quote: words.footnoteQuote ?? quoteOf(words.anchor),
    title,
    body,
    replacement: words.rewording ?? words.replacement,
    evidence,
    author,
    model: author.name,
  }));
  if (queued.length > 0) {
    const count = counted(queued.length, "more suggestion waits", "more suggestions wait");
    console.error(
      `${count} for room. Settle some in the window, or raise Open suggestions in Settings → Limits.`,
    );
  }
  if (asJson) return console.log(JSON.stringify({ suggestions }, null, 2));

  const reports = suggestions.map(({ document, kind, quote, title, body, replacement, evidence }) =>
    [
      `${title} (${kind}, in ${document})`,
      `  “${withoutObjects(quote)}”`,
      kind !== "note" && `  ${kind === "edit" ? "→" : "+"} “${replacement}”`,
      body && `  ${body}`,
      ...evidence.map((each) => `  ${each.source}: “${each.quote}”`),
    ]
      .filter(Boolean)
      .join("\n"),
  );
  print(reports.join("\n\n") || "No suggestions.");
}
