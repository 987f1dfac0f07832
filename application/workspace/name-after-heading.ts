import { UNTITLED } from "../../domain/document/document.ts";
import { tidyName } from "../../domain/library/name.ts";
import type { OpenDocument } from "./open-document.ts";

/** A document takes the name of the heading that opens it, until the writer gives it another. */
export function nameAfterHeading(open: OpenDocument, rename: (name: string) => void): () => void {
  const headingNow = () => {
    const name = tidyName(open.openingHeading() ?? "");
    return name.ok ? name.value : undefined;
  };
  let latest = headingNow();
  // Every one, because the title may be a rename or two behind the page.
  const unchosen = new Set([UNTITLED, latest]);

  return open.outline.subscribe(() => {
    const heading = headingNow();
    if (!heading || heading === latest || !unchosen.has(open.document.title)) return;
    unchosen.add((latest = heading));
    rename(heading);
  });
}
