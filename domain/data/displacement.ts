import { z } from "zod";
import { PlacedBlock } from "../manuscript/document/changes.ts";
import { Document } from "../manuscript/document/document.ts";

/** A document as the session last knew it. */
export const SessionText = z.object({
  document: Document,
  projectName: z.string(),
  /** When each of its revisions was saved, the current one last. */
  savedAts: z.array(z.int()),
  blocks: z.array(PlacedBlock),
});
export type SessionText = z.infer<typeof SessionText>;

/** What a storage process that has lost its database leaves for the next one. */
export const Displacement = z.object({
  /** Which database is now in place: the session's own, the one found there, a backup's or a new one. */
  base: z.enum(["own", "found", "backup", "empty"]),
  /** Where the files that are not in use went, if there were any. */
  setAsideIn: z.string().optional(),
  isFolderGone: z.boolean(),
  texts: z.array(SessionText),
});
export type Displacement = z.infer<typeof Displacement>;

const MAX_NAMED_TITLES = 3;

function inWords(titles: string[]): string {
  const named = titles.slice(0, MAX_NAMED_TITLES).map((title) => `“${title}”`);
  const more = titles.length - named.length;
  return new Intl.ListFormat("en").format(more > 0 ? [...named, `${more} more`] : named);
}

const WAY_ON: Record<Displacement["base"], string> = {
  own: "Scribe has put it back, with all your text.",
  found: "Scribe carries on with the one that is there now.",
  backup: "Scribe carries on from its newest backup.",
  empty: "Scribe has started a new one.",
};

/** `putBack` and `copies` are the titles of documents. */
export const displacementInWords = (
  { base, setAsideIn, isFolderGone }: Displacement,
  { putBack, copies }: { putBack: string[]; copies: string[] },
): string =>
  [
    "Your library’s database was replaced, moved or removed while Scribe was open.",
    WAY_ON[base],
    base !== "own" &&
      putBack.length > 0 &&
      `Your text in ${inWords(putBack)} was missing from it, and has been saved again.`,
    copies.length > 0 && `What it had in place of your text is in ${inWords(copies)}.`,
    setAsideIn && `The other files are kept in ${setAsideIn}.`,
    isFolderGone &&
      "Sources and images went with the data folder: Settings → Data → Check my data lists them.",
    "Quit Scribe before you move or sync its data.",
  ]
    .filter(Boolean)
    .join(" ");
