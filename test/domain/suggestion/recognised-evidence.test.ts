import { cautionedIfRecognised } from "../../../domain/suggestion/recognised-evidence.ts";
import { Proposal } from "../../../domain/suggestion/suggestion.ts";

const edit = (isRecognised, changes = {}) => ({
  kind: "edit",
  anchor: { blockId: "a", quote: "1887" },
  title: "Another year",
  body: "The source has 1837.",
  replacement: "1837",
  evidence: [{ source: "log.md", quote: "in 1837", isRecognised }],
  ...changes,
});

describe("a proposal that rests on recognised text", () => {
  it("asks about its wording, and says to look at the page", () => {
    expect(cautionedIfRecognised(edit(true))).toMatchObject({
      kind: "note",
      replacement: "",
      body: expect.stringMatching(/^The source has 1837\. Should “1887” be “1837”\? .*look at the page\.$/),
    });
  });

  it("edits no footnote", () => {
    const note = cautionedIfRecognised(edit(true, { footnoteQuote: "May" }));
    expect(note).not.toHaveProperty("footnoteQuote");
    expect(note.body).toContain("Should “May” be");
  });

  it("says so once, however often it is revised, and within the length of a card", () => {
    const note = cautionedIfRecognised(edit(true, { kind: "insert", replacement: "a ".repeat(4_000) }));
    expect(Proposal.shape.body.safeParse(note.body).success).toBe(true);
    expect(cautionedIfRecognised(note)).toEqual(note);
  });

  it("is the only kind that is changed", () => {
    expect(cautionedIfRecognised(edit(undefined))).toEqual(edit(undefined));
  });

  it("still offers to put copied words in quotation marks", () => {
    const marking = edit(true, { replacement: "“1887”" });
    expect(cautionedIfRecognised(marking)).toEqual(marking);
  });
});
