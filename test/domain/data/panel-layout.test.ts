import * as fc from "fast-check";
import { layOutPanels } from "../../../domain/data/panel-layout.ts";

const USUAL = {
  textSizePx: 18,
  panelWidthsPx: {},
  sides: ["library", "partner"],
  hasReader: true,
  active: "library",
};

describe("the panels", () => {
  it.each([
    [1920, {}, undefined, false],
    [1600, {}, "partner", false],
    [1280, { active: "partner" }, "library", false],
    [1100, {}, "partner", true],
    [1100, { sides: [] }, undefined, false],
    [1100, { hasReader: false }, undefined, false],
  ])(
    "at %i px with %j fold %s away, and put the source below: %s",
    (windowPx, changes, folded, isReaderBelow) => {
      expect(layOutPanels({ ...USUAL, windowPx, ...changes })).toMatchObject({ folded, isReaderBelow });
    },
  );

  it("leave the page 55 characters, whatever widths were chosen", async () => {
    const width = fc.integer({ min: 180, max: 1200 });
    const wanted = fc.record({
      windowPx: fc.integer({ min: 1200, max: 3800 }),
      textSizePx: fc.integer({ min: 13, max: 20 }),
      panelWidthsPx: fc.record({ library: width, reader: width, partner: width }, { requiredKeys: [] }),
      sides: fc.subarray(["library", "partner"]),
      hasReader: fc.boolean(),
      active: fc.constantFrom("library", "partner"),
    });
    await fc.assert(
      fc.property(wanted, (each) => {
        const page = Object.values(layOutPanels(each).widthsPx).reduce(
          (left, { now }) => left - now,
          each.windowPx,
        );
        expect((page - 108) / (each.textSizePx / 2)).toBeGreaterThanOrEqual(55);
      }),
    );
  });
});
