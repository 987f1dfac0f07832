import { Jimp } from "jimp";
import { valueOf } from "../../../support/blocks.ts";
import { asDocument, write } from "../../../support/formats.ts";
import { para, run, wordFile } from "../../../support/office-files.ts";

/** Four pixels by two, each of which has its number as its red. */
const numbered = Jimp.fromBitmap({
  width: 4,
  height: 2,
  data: Array.from({ length: 8 }, (_, at) => at * 2 ** 24 + 0xff),
});
const png = await numbered.getBuffer("image/png");

const drawing = (fill, shape = "", about = "") =>
  `<w:r><w:drawing><wp:docPr descr="Photo" ${about}/><pic:pic><pic:blipFill><a:blip r:embed="a"/>${fill}</pic:blipFill><pic:spPr>${shape}</pic:spPr></pic:pic></w:drawing></w:r>`;
const vml = (crop) => `<w:r><w:pict><v:shape><v:imagedata r:id="a" ${crop}/></v:shape></w:pict></w:r>`;
const LEFT_HALF = '<a:srcRect r="50000"/>';

const imported = async (runs, bytes = png) =>
  valueOf(await asDocument(wordFile(para(run("See ") + runs), {}, { a: bytes }), "a.docx"));

async function pixelsOf({ bytes }) {
  const { data } = (await Jimp.fromBuffer(Buffer.from(bytes))).bitmap;
  return [...data].filter((_, at) => at % 4 === 0);
}

describe("a cropped picture", () => {
  it.each([
    ["at two sides", drawing('<a:srcRect l="25000" b="50000"/>'), [1, 2, 3]],
    ["in per cent, through a pixel", drawing('<a:srcRect r="30%" t="50%"/>'), [4, 5]],
    ["with a margin added", drawing('<a:srcRect l="-25000" r="75000"/>'), [0, 4]],
    ["by its frame", drawing('<a:stretch><a:fillRect l="-50000" r="-50000"/></a:stretch>'), [1, 2, 5, 6]],
    ["and turned", drawing(LEFT_HALF, '<a:xfrm rot="5400000"/>'), [4, 0, 5, 1]],
    ["and mirrored", drawing(LEFT_HALF, '<a:xfrm flipH="1"/>'), [1, 0, 5, 4]],
    ["in an older file", vml('cropleft="32768f" croptop=".5"'), [6, 7]],
  ])("keeps only what was shown, when cropped %s", async (_how, runs, pixels) => {
    const { images, report } = await imported(runs);
    expect(await Promise.all(images.map(pixelsOf))).toEqual([pixels]);
    expect(report).toEqual([expect.stringMatching(/^Cropped pictures were cut down/)]);
  });

  it("is cropped for each place that shows it, and untouched where it is whole", async () => {
    const { images } = await imported(
      drawing(LEFT_HALF) + drawing('<a:srcRect l="75000"/>') + drawing("<a:srcRect/>"),
    );
    expect(await Promise.all(images.slice(0, 2).map(pixelsOf))).toEqual([
      [0, 1, 4, 5],
      [3, 7],
    ]);
    expect(Buffer.from(images[2].bytes)).toEqual(png);
  });

  it("loses a photograph's metadata, where a thumbnail of the whole would be", async () => {
    const jpeg = await numbered.getBuffer("image/jpeg");
    const exif = Buffer.from("\xFF\xE1\x00\x1FExif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0THUMBNAIL", "latin1");
    const { images } = await imported(
      drawing(LEFT_HALF),
      Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]),
    );
    expect(images[0].path).toMatch(/\.jpg$/);
    expect(Buffer.from(images[0].bytes).toString("latin1")).not.toMatch(/Exif|THUMBNAIL/);
  });

  it.each([
    ["by Word", '<a:xfrm rot="5400000"/>', [2, 2]],
    ["only by its camera", "", [1, 4]],
  ])("is cropped in the right frame when it was turned %s", async (_how, shape, size) => {
    const jpeg = await numbered.getBuffer("image/jpeg");
    const turned = Buffer.from(
      "ffe1002245786966000049492a0008000000010012010300010000000600000000000000",
      "hex",
    );
    const photograph = Buffer.concat([jpeg.subarray(0, 2), turned, jpeg.subarray(2)]);
    const { images } = await imported(drawing(LEFT_HALF, shape), photograph);
    const { width, height } = await Jimp.fromBuffer(Buffer.from(images[0].bytes));
    expect([width, height]).toEqual(size);
  });

  it.each([
    [
      "of a kind that cannot be cropped",
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"/>'),
    ],
    ["damaged", png.subarray(0, 40)],
  ])("is left out, and reported, if it is %s", async (_what, bytes) => {
    const { blocks, images, report } = await imported(drawing(LEFT_HALF), bytes);
    expect([await write(blocks), images]).toEqual(["See Photo\n", []]);
    expect(report).toEqual([expect.stringMatching(/cannot crop were left out.*“Photo”/)]);
  });
});

describe("a whole picture", () => {
  const sized = (pixels) => `<a:xfrm><a:ext cx="${pixels * 9525}"/></a:xfrm>`;

  it.each([
    ["nothing at its own size", sized(4), []],
    ["a size that is lost", sized(2), ["Pictures lost the size that they were given: “Photo”"]],
    ["a shape that is lost", '<a:prstGeom prst="ellipse"/>', [expect.stringContaining("show their corners")]],
  ])("reports %s", async (_what, shape, report) => {
    expect((await imported(drawing("", shape))).report).toEqual(report);
  });

  it("is left out if it is hidden", async () => {
    expect(await imported(drawing("", "", 'hidden="1"'))).toMatchObject({
      images: [],
      report: ["Hidden pictures and notes were left out."],
    });
  });
});
