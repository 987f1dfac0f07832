import { expect, it } from "@jest/globals";
import { editPreview } from "../../../../adapters/ui/suggestion/suggestion-decorations.ts";

it("moves an edit's preview with typing, and compares its words only once", () => {
  let readings = 0;
  const suggestion = {
    kind: "edit",
    anchor: { quote: "in 1832" },
    get replacement() {
      readings++;
      return "in 1831";
    },
  };
  const placesAt = (from) => editPreview(suggestion, { from, to: from + 7 }).map((each) => each.from);

  expect(placesAt(10)).toEqual([13, 17]);
  expect(placesAt(11)).toEqual([14, 18]);
  expect(readings).toBe(1);
});
