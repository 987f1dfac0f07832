import { recogniserHandlers } from "../../adapters/formats/recogniser.ts";
import { startTesseract } from "../../adapters/formats/scan/tesseract.ts";
import { recogniserContract } from "../../application/contracts/recogniser.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { readingFrom } from "../fakes/memory-converter.ts";
import { memoryRecogniser } from "../fakes/memory-recogniser.ts";
import { valueOf } from "../support/blocks.ts";
import { PDF_ASSETS } from "../support/pdf.ts";
import { pictureOf, printed, scannedPdf, TESSERACT } from "../support/scanned-files.ts";

const LINE = "The canal froze over in 1887.";
const disk = new Map();
const read = (path) => disk.get(path);
let worker;
afterAll(async () => (await worker)?.terminate());

function realRecogniser() {
  const ports = {
    readFile: readingFrom(read),
    pdfAssets: PDF_ASSETS,
    worker: () => (worker ??= startTesseract(TESSERACT)),
  };
  return { call: dispatcher(recogniserContract, recogniserHandlers(ports), "host") };
}

/** Stored on its side, with the EXIF tag that says to turn it a quarter clockwise. */
function photographOf(picture) {
  const jpeg = printed(picture.height, picture.width, 1, (pen) => {
    pen.translate(0, picture.width);
    pen.rotate(-Math.PI / 2);
    pen.drawImage(picture, 0, 0);
  }).toBuffer("image/jpeg");
  const exif = Buffer.from("ffe1002245786966000049492a0008000000010012010300010000000600000000000000", "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

async function recognised(recogniser, name, bytes) {
  const file = { name, path: name };
  disk.set(name, bytes);
  disk.set(`${name}-kept/1.json`, valueOf(await recogniser.call("scan.recognise", { file, page: 1 })));
  const { markdown, ...rest } = valueOf(
    await recogniser.call("scan.assemble", { file, folder: `${name}-kept` }),
  );
  return { text: Buffer.from(markdown).toString(), ...rest };
}

describe.each([
  ["memory", (line) => memoryRecogniser(read, () => line)],
  ["tesseract", realRecogniser],
])("Recogniser (%s)", (_name, open) => {
  it("finds no text on a blank scan, without starting, and says so", async () => {
    const { details, report } = await recognised(
      open(""),
      "blank.pdf",
      scannedPdf([{ picture: printed(60, 80, 1) }]),
    );
    expect(details).toEqual({ kind: "pdf", pageCount: 1 });
    expect(report).toEqual([expect.stringContaining("No text was found")]);
    expect(worker).toBeUndefined();
  });

  it("reads a photograph the way up that it was taken", async () => {
    const { text, details } = await recognised(open(LINE), "page.jpg", photographOf(pictureOf(LINE)));
    expect(text).toBe(`<!-- page 1 -->\n\n${LINE}\n`);
    expect(details).toEqual({ kind: "picture", pageCount: 1, scannedPages: [1] });
  });

  it("refuses a file that is gone", async () => {
    const file = { name: "gone.png", path: "gone.png" };
    expect(await open("").call("scan.recognise", { file, page: 1 })).toMatchObject({ code: "unreadable" });
  });
});
