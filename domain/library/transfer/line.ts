/** Where a paragraph was put on the page. In a manuscript with no styles, this is all the structure there is. */
export interface LineLayout {
  align?: "center" | "right" | null;
  startsPage?: boolean;
  blanksBefore?: number;
}

/** One top-level block of a file that is being imported. */
export interface Line extends LineLayout {
  kind: "paragraph" | "heading" | "other";
  /** With "\n" for each line break. */
  text: string;
  depth?: number;
}

/** Longer than a title or a line of verse. */
export const MAX_SHORT_LINE_CHARACTERS = 120;

const SENTENCE_END = /[\p{Sentence_Terminal}…—–”"»」』][\s\p{Pf}\p{Pi}\p{Pe}"'\d]*$|--$/u;

export const endsSentence = (text: string): boolean => SENTENCE_END.test(text.slice(-12));

export const isLong = (text: string): boolean =>
  text.length > MAX_SHORT_LINE_CHARACTERS &&
  text.split("\n").some(({ length }) => length > MAX_SHORT_LINE_CHARACTERS);

export const isBodyText = (line: Line | undefined): line is Line => line?.kind === "paragraph" && !line.align;

/** As against verse, an address or a title. */
export const isProse = (line: Line | undefined): boolean =>
  isBodyText(line) && (isLong(line.text) || (!line.text.includes("\n") && endsSentence(line.text)));

/** One line of a poem may end a sentence, but several in a row seldom do. */
export const areProse = (lines: Line[]): boolean =>
  lines.length > 0 && (lines.some(({ text }) => isLong(text)) || lines.every(isProse));
