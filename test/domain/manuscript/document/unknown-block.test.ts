import {
  holdsUnknown,
  sealUnknown,
  unsealUnknown,
  withPlainBlocks,
} from "../../../../domain/manuscript/document/unknown-block.ts";
import { paragraph } from "../../../support/blocks.ts";

const nested = (type) => ({
  ...paragraph("outer", "Known."),
  children: [{ ...paragraph("odd", "Odd.", type), children: [paragraph("inner", "Known too.")] }],
});

describe("a block of an unknown type", () => {
  it("is sealed alone, at any depth, and comes back as it was", () => {
    const sealed = sealUnknown(nested("hologram"));
    expect(sealed.content).toEqual(nested().content);
    expect(sealed.children).toMatchObject([
      { type: "unknownBlock", props: { words: "Odd." }, children: [paragraph("inner", "Known too.")] },
    ]);
    expect(unsealUnknown(sealed)).toEqual(nested("hologram"));
  });

  it("takes the id of its copy", () => {
    const copy = { ...sealUnknown(paragraph("odd", "Odd.", "hologram")), id: "copy" };
    expect(unsealUnknown(copy)).toEqual(paragraph("copy", "Odd.", "hologram"));
  });

  it("is repaired into a paragraph with the same words", () => {
    expect(withPlainBlocks(nested("hologram"))).toEqual(nested("paragraph"));
    expect([nested("hologram"), nested("quote")].map(holdsUnknown)).toEqual([true, false]);
  });
});
