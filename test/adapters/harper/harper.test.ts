import { slimBinary } from "harper.js/slimBinary";
import { harperProofreader } from "../../../adapters/harper/harper.ts";

describe("the Harper proofreader", () => {
  const proofread = harperProofreader(slimBinary);
  const found = async (text, dialect) =>
    (await proofread(text, dialect)).map(({ from, to, fixes }) => [text.slice(from, to), fixes[0]]);

  it("places its slips rightly after emoji, and in the chosen dialect", async () => {
    const text = "😀😀 He could of seen the colour.";
    expect(await found(text, "american")).toEqual([
      ["could of", "could have"],
      ["colour", "color"],
    ]);
    expect(await found(text, "british")).toEqual([["could of", "could have"]]);
  });

  it("has no opinion on style", async () => {
    const long = `Hence the wild ass ran--${"and the sea was extremely cold, and the wind was high, ".repeat(6)}and it slept.`;
    expect(await found(long, "british")).toEqual([]);
  });
});
