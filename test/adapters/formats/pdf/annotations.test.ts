import { readPrinted } from "../../../../adapters/formats/pdf/read-printed.ts";
import { ConversionReport } from "../../../../domain/library/transfer/report.ts";
import { ferryPdf } from "../../../support/annotated-pdf.ts";
import { valueOf } from "../../../support/blocks.ts";
import { asSource } from "../../../support/formats.ts";

const read = async (...marks) => valueOf(await asSource(ferryPdf(marks), "ferries.pdf"));

describe("a PDF's own highlights", () => {
  it.each([
    ["over a broken word", { on: ["the finan-", "cial state"] }, "the financial state"],
    [
      "across columns",
      { on: ["could not pay the", "crew for the winter."] },
      "could not pay the crew for the winter.",
    ],
    ["that are underlines", { type: "Underline", on: ["left at dawn"] }, "left at dawn"],
    ["on part of a number", { on: ["200 tons of co"] }, "1,200 tons of coal"],
    [
      "that are notes",
      { type: "Text", at: [570, 676, 590, 700], comment: "?" },
      "1,200 tons of coal in the first year,",
    ],
  ])("come in %s, with the source's own words", async (_how, mark, quote) => {
    expect((await read(mark)).highlights).toMatchObject([{ quote, page: 1, note: mark.comment ?? "" }]);
  });

  it("lie on the twin that was marked", async () => {
    const { highlights } = await read({ on: ["ferry"] }, { on: ["ferry"], after: "dawn" });
    expect(highlights.map(({ offset }) => offset)).toEqual([4, 31]);
  });

  it("keep their comments and the replies, but not a copy of their words or a review's state", async () => {
    const { highlights } = await read(
      { on: ["at dawn"], comment: "Zu früh?\rAsk Åse." },
      { type: "Text", isReply: true, comment: "Yes." },
      {
        type: "Text",
        isReply: true,
        comment: "Accepted set by Åse",
        more: "/State(Accepted)/StateModel(Review)",
      },
      { on: ["the finan-", "cial state"], comment: "the finan- cial state" },
    );
    expect(highlights.map(({ note }) => note)).toEqual(["Zu früh?\nAsk Åse.\n\nYes.", ""]);
  });

  it("keep their comments if their corners are faulty", async () => {
    const { highlights } = await read({ on: ["at dawn"], comment: "Early", more: "/QuadPoints[1 2 3]" });
    expect(highlights).toMatchObject([{ quote: "at dawn", note: "Early" }]);
  });

  it("on a scan give their comments at once, and their words when it has been recognised", async () => {
    const runs = ["We", "sailed", "at", "dawn."].map((text, at) => ({
      text,
      x: 60 + 40 * at,
      y: 100,
      width: 36,
      size: 10,
    }));
    const boxes = [{ left: 138, top: 90, right: 218, bottom: 102 }];
    const annotations = [{ id: "7R", page: 1, kind: "mark", boxes, overlaid: "", comment: "Early" }];
    const blank = { width: 600, height: 800, runs: [] };
    const scan = { pages: [blank], scans: { bare: [1], layered: [] }, annotations };
    const highlightsWith = async (page) =>
      (await readPrinted(scan, new ConversionReport(), async () => page)).highlights;
    expect(await highlightsWith(undefined)).toMatchObject([{ quote: "", note: "Early" }]);
    expect(await highlightsWith({ ...blank, runs })).toMatchObject([{ quote: "at dawn.", note: "Early" }]);
  });

  it("are reported if they cannot be placed, and their comments become notes on the page", async () => {
    const { highlights, report } = await read(
      { on: ["Northern Transport"], comment: "Good journal" },
      { at: [100, 100, 200, 120] },
      { type: "Text", at: [100, 100, 120, 120], comment: "About the map" },
      { type: "Square", at: [100, 100, 120, 120] },
    );
    expect(highlights).toMatchObject([
      { quote: "", page: 1, note: "Good journal" },
      { quote: "", page: 1, note: "About the map" },
    ]);
    expect(report).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/became notes on their pages: “PDF page 1: Northern Transport”/),
        expect.stringMatching(/^Highlights .* were not imported: “PDF page 1”/),
        expect.stringMatching(/^Drawings .* were not imported/),
      ]),
    );
  });
});
