/**
 * The lines of a manuscript, from a sketch of one. In front of a line, "^" centres it, "|" starts a page with it,
 * and "=" makes it a styled heading. An empty string is a blank line.
 */
export function linesOf(...sketch) {
  let blanksBefore = 0;
  return sketch.flat().flatMap((written) => {
    if (written === "") return (blanksBefore++, []);
    const [, marks, text] = /^([|^=]*)(.*)$/s.exec(written);
    const line = {
      text,
      blanksBefore,
      startsPage: marks.includes("|"),
      align: marks.includes("^") ? "center" : null,
      ...(marks.includes("=")
        ? { kind: "heading", depth: marks.split("=").length - 1 }
        : { kind: "paragraph" }),
    };
    blanksBefore = 0;
    return line;
  });
}

export const PROSE = "It rained on the quay.";
export const VERSE = ["The tide went out,", "the gulls came in", "and nothing stirred."];
