import { fileURLToPath } from "node:url";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";

const installed = (path) => fileURLToPath(new URL(`../../node_modules/${path}`, import.meta.url));

GlobalFonts.registerFromPath(
  installed("@fontsource-variable/literata/files/literata-latin-wght-normal.woff2"),
  "Print",
);

export const TESSERACT = {
  workerPath: installed("tesseract.js/src/worker-script/node/index.js"),
  langPath: installed("@tesseract.js-data/eng/4.0.0_best_int"),
};

/** A canvas of paper, on which `print` draws with a pen that is set to black type of `size` pixels. */
export function printed(width, height, size, print = (_pen) => {}) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#f6f2e8";
  pen.fillRect(0, 0, width, height);
  Object.assign(pen, { fillStyle: "#222", font: `${size}px Print` });
  print(pen);
  return canvas;
}

export const pictureOf = (line) => printed(640, 80, 28, (pen) => pen.fillText(line, 20, 50));

/** An A5 PDF. A page may have a `picture` (a canvas) as wide as itself, and a line of `text`, which may be `hidden`. */
export function scannedPdf(pages) {
  const stream = (head, bytes) => `<<${head}/Length ${bytes.length}>>stream\n${bytes}\nendstream`;
  const objects = pages.flatMap(({ picture, text, isHidden }, index) => {
    const id = 3 + 3 * index;
    const drawing = `${picture ? `q 420 0 0 ${(420 * picture.height) / picture.width} 0 0 cm /P Do Q` : ""} ${text ? `BT /F 9 Tf ${isHidden ? 3 : 0} Tr 30 20 Td (${text}) Tj ET` : ""}`;
    const font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>>>";
    return [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 420 595]/Contents ${id + 1} 0 R/Resources<<${font}/XObject<</P ${id + 2} 0 R>>>>>>`,
      stream("", drawing),
      picture
        ? stream(
            `/Subtype/Image/Width ${picture.width}/Height ${picture.height}/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode`,
            picture.toBuffer("image/jpeg", 60).toString("latin1"),
          )
        : "null",
    ];
  });
  const kids = pages.map((_, index) => `${3 + 3 * index} 0 R`).join(" ");
  const all = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]>>`,
    ...objects,
  ];
  const body = all.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`, "latin1");
}
