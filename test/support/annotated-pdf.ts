/** Courier at 10 points, so that a word's place can be counted. */
const [LETTER, LEADING, TOP, LEFT, COLUMN] = [6, 12, 700, 60, 270];

const hex = (text) => `<FEFF${Buffer.from(text, "utf16le").swap16().toString("hex")}>`;

/** The box of each piece in turn, each looked for after the one before. `after` is passed over first. */
function boxesOf(lines, pieces, after) {
  let [index, from] = [0, 0];
  const boxes = [after ?? "", ...pieces].map((piece) => {
    while (!lines[index].text.includes(piece, from)) [index, from] = [index + 1, 0];
    const { text, x, y } = lines[index];
    const left = x + LETTER * text.indexOf(piece, from);
    from = text.indexOf(piece, from) + piece.length;
    return [left, y - 2, left + LETTER * piece.length, y + 8];
  });
  return boxes.slice(1);
}

function annotationOf(lines, { type = "Highlight", on, after, at, comment, more = "" }, replyTo) {
  const boxes = on ? boxesOf(lines, on, after) : [at ?? [0, 0, 10, 10]];
  const edge = (side) => (side < 2 ? Math.min : Math.max)(...boxes.map((box) => box[side]));
  const quads = boxes.map(([left, bottom, right, top]) => [
    left,
    top,
    right,
    top,
    left,
    bottom,
    right,
    bottom,
  ]);
  return [
    `<</Type/Annot/Subtype/${type}/Rect[${[0, 1, 2, 3].map(edge).join(" ")}]/C[1 .85 .2]`,
    type === "Text" ? "" : `/QuadPoints[${quads.flat().join(" ")}]`,
    comment ? `/Contents${hex(comment)}` : "",
    more,
    replyTo ? `/IRT ${replyTo} 0 R>>` : ">>",
  ].join("");
}

/**
 * A page has `columns` of lines, perhaps a running `head`, and `marks`. A mark lies `on` some pieces of lines or `at`
 * a box, and one that `isReply` answers the one before it.
 */
export function annotatedPdf(pages) {
  const objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Courier>>"];
  const kids = pages.map(({ columns, head, marks = [] }) => {
    const lines = [
      ...(head ? [{ text: head, x: LEFT, y: TOP + 50 }] : []),
      ...columns.flatMap((texts, column) =>
        texts.map((text, row) => ({ text, x: LEFT + column * COLUMN, y: TOP - row * LEADING })),
      ),
    ];
    const text = lines.map((line) => `BT /F 10 Tf ${line.x} ${line.y} Td (${line.text}) Tj ET`).join("\n");
    const contents = objects.push(`<</Length ${text.length}>>stream\n${text}\nendstream`);
    const annotations = marks.map((mark) =>
      objects.push(annotationOf(lines, mark, mark.isReply && objects.length)),
    );
    return objects.push(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${contents} 0 R` +
        `/Annots[${annotations.map((each) => `${each} 0 R`).join(" ")}]>>`,
    );
  });
  objects[1] = `<</Type/Pages/Count ${kids.length}/Kids[${kids.map((kid) => `${kid} 0 R`).join(" ")}]>>`;
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`, "latin1");
}

/** Two columns a page, under running heads that give the pages as 213 to 215. */
export const FERRY_PAGES = [
  [
    [
      "The ferry left at dawn and the ferry",
      "came back at dusk, although the finan-",
      "cial state of the line was so poor by",
      "then that the owners could not pay the",
    ],
    [
      "crew for the winter. They carried some",
      "1,200 tons of coal in the first year,",
      "and the pilots said that the harbour at",
      "Vik was far too shallow for any boat of",
    ],
  ],
  [
    [
      "her size. Nobody listened to the pilots",
      "until the second boat ran on the rocks.",
      "An inquiry sat for the whole of spring",
      "and blamed the weather for all of it.",
    ],
  ],
  [["The line was sold in the autumn, and a", "bridge has stood there ever since then."]],
].map((columns, index) => ({ columns, head: `Northern Transport Review        ${213 + index}` }));

export const ferryPdf = (marks) => annotatedPdf(FERRY_PAGES.with(0, { ...FERRY_PAGES[0], marks }));
