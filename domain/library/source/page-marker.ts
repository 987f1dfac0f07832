/** The line that stands before each page in the text of a PDF. Pages are numbered from 1. */
export const pageMarker = (page: number): string => `<!-- page ${page} -->`;

/** The page that this line begins, if it is a marker. */
export function pageMarkedBy(line: string): number | undefined {
  const digits = /^<!-- page (\d+) -->$/.exec(line.trim())?.[1];
  return digits ? Number(digits) : undefined;
}
