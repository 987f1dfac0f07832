import type { FileHighlight } from "../../evidence/highlights/highlight.ts";
import { lettersOf } from "../../evidence/letters.ts";
import type { Proposal } from "../../suggestion/suggestion.ts";
import { formatOf, SOURCE_FORMATS } from "../transfer/file-formats.ts";
import { detailsOf } from "./details-of.ts";
import { nameIn, splitFileName } from "./file-name.ts";
import { pageMarker } from "./page-marker.ts";
import { OWN_FILE, titleOf, type Source } from "./source.ts";

/** Some disks keep a file's time only to two seconds. */
const TIME_SLACK_MS = 2_500;

/** Format 1 did not say what a source is, and every later Scribe does. */
export const needsRereading = ({ details }: Source): boolean => details.kind === undefined;

/** The name that the writer gave a source, if it is not the one that it got from its original. */
function chosenName({ name }: Source, originalName: string): string | undefined {
  const [{ stem }, original] = [splitFileName(name), splitFileName(originalName)];
  return [stem, stem.replace(/ \(\d+\)$/, "")].includes(original.stem) ? undefined : stem;
}

/**
 * Whether a source's file was written to when Scribe had no reason to. A folder that has been copied has new
 * times throughout, which the original shows, and then they tell nothing.
 */
function wasTouched(
  { importedAt, absences }: Source,
  modifiedAt: { own: number; original: number },
): boolean {
  const writtenAt = absences.at(-1)?.to ?? importedAt;
  return modifiedAt.original <= importedAt + TIME_SLACK_MS && modifiedAt.own > writtenAt + TIME_SLACK_MS;
}

interface Checksum {
  path: string;
  sha256: string;
}

/** All that can be found out about a source of format 1. */
export interface Examination {
  own: { markdown: string; bytes: number; sha256: string };
  original: Checksum | undefined;
  /** What the files were when they were first backed up. */
  recorded: Checksum[];
  modifiedAt: { own: number; original: number } | undefined;
  /** Absent if the original cannot be read. */
  converted:
    | {
        markdown: Uint8Array;
        sha256: string;
        details?: Source["details"] | undefined;
        highlights?: FileHighlight[] | undefined;
        report: string[];
      }
    | undefined;
}

/** The source's new text and details, or else why it keeps the text that it has. */
export function rereadingOf(source: Source, { own, original, recorded, modifiedAt, converted }: Examination) {
  const recordedOwn = recorded.find(({ path }) => path === OWN_FILE);
  const recordedOriginal = recorded.find(({ path }) => path !== OWN_FILE);
  const path = (original ?? recordedOriginal)?.path;
  const format =
    formatOf(path ?? "", SOURCE_FORMATS) ?? (own.markdown.startsWith(pageMarker(1)) ? "pdf" : "markdown");
  const chosen = path && chosenName(source, nameIn(path));
  const isAsAdded = own.bytes === source.bytes && own.sha256 === (recordedOwn ?? own).sha256;
  // Later ones count, so a file that has changed is still the doctor's to report.
  const checksums = [
    ...(isAsAdded ? [{ path: OWN_FILE, sha256: own.sha256 }] : []),
    ...(original ? [original] : []),
    ...recorded,
  ];
  const outcome = (details: Source["details"], text?: Uint8Array, why?: string) => ({
    text,
    details: { ...details, ...(chosen && { title: chosen }) },
    checksums,
    highlights: converted?.highlights,
    why,
  });
  const kept = (why: string, stated?: Source["details"]) => {
    const report = [`An earlier Scribe read this source. It was not read again, because ${why}.`];
    const details = detailsOf(format, own.markdown, {
      ...stated,
      report,
      hasOldText: true,
    });
    return outcome(details, undefined, why);
  };

  if (!path && format === "markdown") return outcome(detailsOf(format, own.markdown));
  if (!original) return kept("its original is missing from the data folder");
  if (original.sha256 !== (recordedOriginal ?? original).sha256)
    return kept("its original has changed since it was added");
  if (!converted) return kept("its original can no longer be read");
  // The oldest backup may be later than an edit that kept the size. A rename writes the file too.
  const isUntouched = isAsAdded && (chosen || !modifiedAt || !wasTouched(source, modifiedAt));
  if (isUntouched || own.sha256 === converted.sha256)
    return outcome({ ...converted.details, report: converted.report }, converted.markdown);
  // A PDF's markers still count the pages of its original.
  const { title, pageCount, pageNumbering } = converted.details ?? {};
  return kept("its text has been changed by hand", { title, pageCount, pageNumbering });
}

/** One message however many there are. */
export function describeKept(kept: { source: Source; why: string }[]): string {
  const reasons = kept.slice(0, 5).map(({ source, why }) => `“${titleOf(source)}” (${why})`);
  if (kept.length > reasons.length) reasons.push(`${kept.length - reasons.length} more`);
  return (
    `Scribe reads sources better now, but has kept these as they were: ${reasons.join(", ")}. ` +
    "Their text may have note marks or running heads in it."
  );
}

/**
 * Format 1 ran a PDF's note marks, notes and page numbers into its sentences. Against such a text, a card is
 * put down to that if digits follow the very words that it queries, or if its fix only adds to them, and adds digits.
 */
export function isFaultOfOldText(
  { anchor, footnoteQuote, replacement, evidence }: Proposal,
  source: Source,
): boolean {
  const isOld = source.details.hasOldText || (needsRereading(source) && evidence[0]?.page !== undefined);
  if (!isOld) return false;
  const queried = footnoteQuote ?? anchor.quote;
  const afterQueried = evidence[0]?.quote.split(queried).slice(1) ?? [];
  if (afterQueried.some((rest) => /^[.,;:]?\d{1,3}(?!\d)/.test(rest))) return true;
  const words = lettersOf(queried);
  let [matched, addsFigure] = [0, false];
  for (const letter of lettersOf(replacement).split("")) {
    if (letter === words[matched]) matched++;
    else addsFigure ||= /\d/.test(letter);
  }
  return matched === words.length && addsFigure;
}
