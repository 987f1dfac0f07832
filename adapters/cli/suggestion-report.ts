import type { ProjectSnapshot } from "../../application/contracts/storage.ts";
import { withoutObjects } from "../../domain/evidence/claim.ts";
import { print } from "./terminal.ts";

export function printSuggestions({ documents, suggestions: open }: ProjectSnapshot, asJson = false): void {
  const titles = new Map(documents.map(({ id, title }) => [id, title]));
  const suggestions = open.map(
    ({ id, documentId, kind, anchor, title, body, replacement, evidence, model }) => {
      return {
        id,
        document: titles.get(documentId),
        kind,
        quote: anchor.quote,
        title,
        body,
        replacement,
        evidence,
        model,
      };
    },
  );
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
