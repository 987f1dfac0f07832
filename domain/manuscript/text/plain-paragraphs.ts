/** No line of verse or of an address is this long. */
const MAX_LINE_CHARACTERS = 100;

/** Each line of plain text is a paragraph, except that short lines between blank ones stay together, as a stanza does. */
export function paragraphsOfLines(text: string): string[] {
  const groups = text
    .split(/\n(?:[^\S\n]*\n)+/)
    .map((group) => group.split("\n").filter((line) => line.trim()));
  const written = groups.filter((lines) => lines.length > 0);
  return written.flatMap((lines) =>
    written.length > 1 && lines.every(({ length }) => length <= MAX_LINE_CHARACTERS)
      ? lines.join("\n")
      : lines,
  );
}
