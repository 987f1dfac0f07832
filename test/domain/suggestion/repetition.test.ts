import { anchorQuote } from "../../../domain/manuscript/anchor/anchor.ts";
import { checkNovelty } from "../../../domain/suggestion/repetition.ts";
import { valueOf } from "../../support/blocks.ts";

const passages = [{ blockId: "a", text: "He sailed from Plymouth in 1836 with teh captain." }];
const remark = (kind, quote, replacement = "") => ({
  kind,
  anchor: valueOf(anchorQuote(quote, passages)),
  replacement,
  title: quote,
});

describe("checkNovelty", () => {
  const dismissed = { ...remark("edit", "Plymouth in 1836", "Plymouth in 1831"), status: "dismissed" };

  it.each([
    ["the same edit, quoted at another length", remark("edit", "1836 with", "1831 with")],
    ["another fix for the same word", remark("edit", "1836", "1832")],
    ["a note on that word", remark("note", "1836")],
    ["a note on the same quote", remark("note", "Plymouth in 1836")],
  ])("refuses %s", (_name, proposal) => {
    expect(checkNovelty(proposal, passages, [dismissed]).code).toBe("already-dismissed");
    expect(checkNovelty(proposal, passages, [{ ...dismissed, status: "open" }]).code).toBe("already-open");
  });

  it.each([
    ["a fix for another word in the same quote", remark("edit", "Plymouth in 1836", "Devonport in 1836")],
    ["a note on the whole sentence", remark("note", passages[0].text)],
    ["new text after it", remark("insert", "1836", "More.")],
  ])("allows %s", (_name, proposal) => {
    expect(checkNovelty(proposal, passages, [dismissed]).ok).toBe(true);
  });

  it("allows the same point on the same sentence in another paragraph", () => {
    const twin = [{ ...passages[0], blockId: "b" }];
    const proposal = { ...dismissed, anchor: { ...dismissed.anchor, blockId: "b" } };
    expect(checkNovelty(proposal, twin, [{ ...dismissed, status: "open" }]).ok).toBe(true);
  });

  it("allows the point again once the words have changed", () => {
    const rewritten = [{ blockId: "a", text: "He left Devonport in 1836." }];
    const proposal = { kind: "edit", anchor: valueOf(anchorQuote("1836", rewritten)), replacement: "1831" };
    expect(checkNovelty(proposal, rewritten, [dismissed]).ok).toBe(true);
  });
});
