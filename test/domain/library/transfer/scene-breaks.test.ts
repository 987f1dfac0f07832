import * as fc from "fast-check";
import { isSceneMark, readBlankLines } from "../../../../domain/library/transfer/scene-breaks.ts";
import { linesOf, PROSE as P, VERSE } from "../../../support/typescripts.ts";

const NEW = "“Morning,” she said.";

function sceneStarts(...sketch) {
  const lines = linesOf(...sketch);
  return Array.from(readBlankLines(lines).sceneStarts, (index) => lines[index].text);
}

describe("a scene mark", () => {
  it.each(["#", "# # #", "***", "*\u00A0*\u00A0*", "⁂", "~", "❦", "• • •", "-----"])("may be %j", (text) => {
    expect(isSceneMark(text)).toBe(true);
  });

  it.each(["", "…", ". . .", "—", "?", "#1", "____", "* Ann"])("is not %j", (text) => {
    expect(isSceneMark(text)).toBe(false);
  });
});

describe("a blank line", () => {
  it.each([
    ["between runs of paragraphs", [P, P, "", NEW, P]],
    ["doubled by a slip", [P, P, "", "", NEW, P]],
    ["beyond the one after every paragraph", [P, "", P, "", P, "", "", NEW, "", P]],
  ])("ends a scene %s", (_where, sketch) => {
    expect(sceneStarts(...sketch)).toEqual([NEW]);
  });

  it("may stand on both sides of a scene of one paragraph", () => {
    expect(sceneStarts(P, P, P, P, "", NEW, "", NEW, P, P, P)).toEqual([NEW, NEW]);
  });

  it.each([
    ["after every paragraph", [P, "", P, "", P]],
    ["after every paragraph but one", ["Ann Lee", "1 Quay St", "Orrow", "", P, P, "", P, "", P]],
    ["after every paragraph of one passage", [Array(20).fill(P), "", P, "", P, "", P]],
    ["around a heading", [P, P, "", "=Two", "", P, P]],
    ["above a heading typed by hand", [P, P, "", "Method", P, P]],
    ["before a new page", [P, P, "", `|${P}`, P]],
    ["between stanzas", [VERSE, "", VERSE, "", VERSE]],
    ["around a poem in prose", [P, P, P, "", "It is late.", VERSE, "", P, P, P]],
    ["around a centred epigraph", [P, P, "", "^All is water.", "", P, P]],
    ["before what is introduced", [P, P, "He wrote:", "", P, P]],
    ["in a letter", ["Dear Sir,", "", P, P, P, "", "Yours,"]],
  ])("ends none %s", (_where, sketch) => {
    expect(sceneStarts(...sketch)).toEqual([]);
  });

  it("parts the same scenes however the writer spaces paragraphs", async () => {
    const lengths = fc.array(fc.integer({ min: 3, max: 9 }), { minLength: 1 });
    await fc.assert(
      fc.property(lengths, fc.nat(2), (scenes, spacing) => {
        const gap = Array(spacing).fill("");
        const sketch = scenes.flatMap((length) => [NEW, ...Array(length - 1).fill([...gap, P]), gap, ""]);
        expect(sceneStarts(...sketch)).toEqual(scenes.slice(1).map(() => NEW));
      }),
    );
  });
});
