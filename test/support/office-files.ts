import { strToU8, zipSync } from "fflate";

const NAMESPACES = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"`;

export const run = (text, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const TRACKED_CHANGE = `<w:p>${run("There were ")}<w:del w:id="1"><w:r><w:delText>12</w:delText></w:r></w:del><w:ins w:id="2">${run("24")}</w:ins>${run(" whales.")}</w:p>`;

export const para = (contents, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${contents}</w:p>`;

/** The least that passes for a Word file. `parts` are further ones, such as styles, by their root's name, and `images` by their ids. */
export function wordFile(body, parts = {}, images = {}) {
  const entries = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts }).map(([name, xml]) => [
    `word/${name}.xml`,
    strToU8(`<w:${name} ${NAMESPACES}>${xml}</w:${name}>`),
  ]);
  const links = Object.keys(images).map((id) => `<Relationship Id="${id}" Target="media/${id}"/>`);
  if (links.length > 0)
    entries.push(
      ["word/_rels/document.xml.rels", strToU8(`<Relationships>${links.join("")}</Relationships>`)],
      ...Object.entries(images).map(([id, bytes]) => [`word/media/${id}`, bytes]),
    );
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** A PDF with these lines on these pages. Byte 0xAE is the fi ligature in its font. */
export function pdfOf(pages, trailer = "") {
  const pageObjects = pages.flatMap((lines, index) => {
    const text = `BT /F 12 Tf 14 TL 72 720 Td ${lines.map((line) => `(${line.replaceAll("ﬁ", "\xAE")}) '`).join(" ")} ET`;
    return [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * index} 0 R>>`,
      `<</Length ${text.length}>>stream\n${text}\nendstream`,
    ];
  });
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/Encoding/StandardEncoding>>",
    ...pageObjects,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R${trailer}>>\n%%EOF\n`, "latin1");
}
