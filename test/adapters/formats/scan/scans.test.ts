import UTIF from "utif2";
import { drawPicture } from "../../../../adapters/formats/scan/page-image.ts";
import { valueOf } from "../../../support/blocks.ts";
import { asDocument, asSource, PNG } from "../../../support/formats.ts";
import { printed, scannedPdf } from "../../../support/scanned-files.ts";

const picture = printed(6, 8, 1);

describe("a PDF with scans", () => {
  it("has as unread its pictured pages, stamped or not, and as recognised those with hidden text too", async () => {
    const pdf = scannedPdf([
      { text: "A typeset page." },
      { picture },
      {},
      { picture, text: "Downloaded from the library." },
      { picture, text: "What another program read.", isHidden: true },
    ]);
    const { details, markdown, report } = valueOf(await asSource(pdf, "a.pdf"));
    expect(details).toMatchObject({ unreadPages: [2, 4], scannedPages: [2, 4, 5] });
    expect(Buffer.from(markdown).toString()).toContain("What another program read.");
    expect(report).toContainEqual(expect.stringMatching(/^Blank pages.*page 3”$/));
  });

  it("is refused if all its pages are blank", async () => {
    expect(await asSource(scannedPdf([{}]), "a.pdf")).toMatchObject({ code: "empty-file" });
  });
});

describe("a picture of a page", () => {
  const tiff = Buffer.from(UTIF.encodeImage(new Uint8Array(4 * 6 * 8), 6, 8));

  it.each([
    ["a.png", PNG],
    ["a.jpeg", picture.toBuffer("image/jpeg")],
    ["a.webp", picture.toBuffer("image/webp")],
    ["a.tif", tiff],
    ["misnamed.jpg", PNG],
  ])("is a source with one unread page, which can be drawn: %s", async (name, bytes) => {
    expect(valueOf(await asSource(bytes, name)).details).toMatchObject({ kind: "picture", unreadPages: [1] });
    expect((await drawPicture(bytes, 1)).canvas.height).toBe(16);
  });

  it("is refused if it is none, is damaged or is enormous, and as a document", async () => {
    const enormous = Buffer.from(PNG).fill(1, 17, 18).fill(1, 21, 22);
    expect(await asSource("Text", "a.png")).toMatchObject({ code: "wrong-format" });
    expect(await asSource(tiff.subarray(0, 6), "a.tif")).toMatchObject({ code: "damaged" });
    expect(await asSource(PNG.subarray(0, 50), "a.png")).toMatchObject({ code: "damaged" });
    expect(await asSource(enormous, "a.png")).toMatchObject({ code: "too-large" });
    expect((await asDocument(PNG, "a.png")).message).toContain("only as a source");
  });
});
