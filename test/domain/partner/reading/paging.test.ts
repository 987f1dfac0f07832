import { BLOCK_FILTERS } from "../../../../domain/partner/reading/page.ts";
import { cutPage } from "../../../../domain/partner/reading/paging.ts";
import { heading, paragraph, valueOf } from "../../../support/blocks.ts";

const PROSE = "The tide came in. ".repeat(10);
const VERSIONS = [heading("title", "Harbour"), ...["a", "b", "c", "d"].map((id) => paragraph(id, PROSE))].map(
  (block, index) => ({
    block,
    position: `a${index}`,
    changedRevision: block.id === "c" ? 2 : 1,
    reviewedRevision: 0,
  }),
);
const matching = (filter) => VERSIONS.filter(BLOCK_FILTERS[filter]);
const blocks = {
  get: (id) => VERSIONS.find(({ block }) => block.id === id),
  list: ({ filter, from = "" }) => matching(filter).filter(({ position }) => position >= from),
  before: (position, filter) => matching(filter).findLast((each) => each.position < position),
  asItWas: () => undefined,
};
const cut = (request) => cutPage({ id: "draft", title: "Draft", revision: 2 }, blocks, request);
const idsOf = ({ entries }) =>
  entries.map(({ block, isContext }) => (isContext ? `(${block.id})` : block.id));

describe("a page", () => {
  it("shows an edit under its heading and the block above it", () =>
    expect(idsOf(valueOf(cut({ filter: "edited", maxTokens: 500 })))).toEqual(["(title)", "(b)", "c"]));

  it("ends where the next block would not fit, and says where that is", () => {
    const page = valueOf(cut({ filter: "all", maxTokens: 130 }));
    expect([idsOf(page), page.next]).toEqual([["title", "a", "b"], "a3"]);
  });

  it("is refused for a section that is not there", () =>
    expect(cut({ filter: "all", maxTokens: 130, start: { section: "Quay" } }).code).toBe("no-such-section"));
});
