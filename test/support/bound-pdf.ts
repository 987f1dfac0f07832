const stream = (head, bytes) => `<<${head}/Length ${bytes.length}>>stream\n${bytes}\nendstream`;
const escaped = (text) => text.replace(/[()\\]/g, "\\$&");

/**
 * A PDF with a cross-reference table, so that it can be read by ranges. A page has `lines` of `{ text, x, y, size }`,
 * and may have a `chapter` for the outline, `entries` for its dictionary, and the bytes of a square grey `plate`.
 */
export function boundPdf(pages, catalog = "") {
  const pageId = (index) => 5 + 3 * index;
  const pageObjects = pages.flatMap(({ lines, entries = "/MediaBox[0 0 420 595]", plate }, index) => {
    const side = plate && Math.sqrt(plate.length);
    const drawn = lines.map(
      ({ text, x, y, size = 10 }) => `BT /F ${size} Tf ${x} ${y} Td (${escaped(text)}) Tj ET`,
    );
    return [
      `<</Type/Page/Parent 2 0 R${entries}/Contents ${pageId(index) + 1} 0 R/Resources<</Font<</F 3 0 R>>/XObject<</P ${pageId(index) + 2} 0 R>>>>>>`,
      stream("", [...drawn, plate ? "q 40 0 0 40 190 10 cm /P Do Q" : ""].join("\n")),
      plate
        ? stream(
            `/Subtype/Image/Width ${side}/Height ${side}/ColorSpace/DeviceGray/BitsPerComponent 8`,
            plate.toString("latin1"),
          )
        : "null",
    ];
  });
  const chapters = pages.flatMap(({ chapter }, index) => (chapter ? [{ chapter, index }] : []));
  const first = pageId(pages.length);
  const objects = [
    `<</Type/Catalog/Pages 2 0 R/Outlines 4 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${pageId(index)} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>",
    chapters.length > 0 ? `<</First ${first} 0 R>>` : "<<>>",
    ...pageObjects,
    ...chapters.map(({ chapter, index }, at) => {
      const next = at + 1 < chapters.length ? `/Next ${first + at + 1} 0 R` : "";
      return `<</Title(${chapter})/Parent 4 0 R/Dest[${pageId(index)} 0 R/Fit]${next}>>`;
    }),
  ];
  const pieces = ["%PDF-1.4\n", ...objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`)];
  let length = 0;
  const ends = pieces.map((piece) => (length += piece.length));
  const table = ends.slice(0, -1).map((start) => `${String(start).padStart(10, "0")} 00000 n \n`);
  const ending = `xref\n0 ${pieces.length}\n0000000000 65535 f \n${table.join("")}trailer\n<</Root 1 0 R/Size ${pieces.length}>>\nstartxref\n${length}\n%%EOF\n`;
  return Buffer.concat([...pieces, ending].map((piece) => Buffer.from(piece, "latin1")));
}

/** Lines of the body, one under another from the top of the page. */
export const body = (texts) => texts.map((text, index) => ({ text, x: 50, y: 530 - 12 * index }));
