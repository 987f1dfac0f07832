import { editFootnote } from "../../../../domain/evidence/checks/footnote-edit.ts";

describe("editFootnote", () => {
  it.each([
    ["“my hands by”, *Log*, p. 2", "my hands by", "my arms by", "“my arms by”, *Log*, p. 2"],
    ["my *hands* by", "my hands by", "my arms by", "my *arms* by"],
    ["my **cold** hands", "my cold hands", "my hands", "my hands"],
    ["my *very cold* hands", "my very cold hands", "my very hands", "my *very* hands"],
    ["my *very cold* hands", "my very cold hands", "my cold hands", "my *cold* hands"],
    ["all my *cold hands* ached", "all my cold hands", "all hands", "all *hands* ached"],
    ["my *hands* by", "my hands by", "my cold hands by", "my cold *hands* by"],
    ["my *hands*", "my hands", "my hands ached", "my *hands ached*"],
    [
      "[my hands](https://a.example/hands) by",
      "my hands by",
      "my arms by",
      "[my arms](https://a.example/hands) by",
    ],
    [
      "[Log](https://a.example/my/hands): my hands",
      "my hands",
      "my arms",
      "[Log](https://a.example/my/hands): my arms",
    ],
    [
      "2<sup>nd</sup> ed., $x$: my hands",
      "my hands",
      "my cold arms",
      "2<sup>nd</sup> ed., $x$: my cold arms",
    ],
    ["Smith &amp; Co: my hands", "my hands", "my arms", "Smith &amp; Co: my arms"],
    ["it cost five", "cost five", "cost $5 * 2", "it cost \\$5 \\* 2"],
    ["😀 my hands\n\nMore.", "my hands", "my arms", "😀 my arms\n\nMore."],
  ])("changes only the words in %s", (markdown, quote, replacement, expected) =>
    expect(editFootnote(markdown, quote, replacement)).toBe(expected),
  );

  it("changes nothing where the words are gone, or are part of longer ones", () => {
    expect(editFootnote("my feet", "my hands", "my arms")).toBeUndefined();
    expect(editFootnote("my handshake", "my hands", "my arms")).toBeUndefined();
  });
});
