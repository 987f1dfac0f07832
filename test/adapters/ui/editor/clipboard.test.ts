import { describe, expect, it } from "@jest/globals";
import * as fc from "fast-check";
import { NodeSelection, TextSelection } from "prosemirror-state";
import { clipOf, readClip, writeClip } from "../../../../adapters/ui/editor/clipboard/clip.ts";
import { dropSelection } from "../../../../adapters/ui/editor/clipboard/drag.ts";
import { insertClip } from "../../../../adapters/ui/editor/clipboard/insert-clip.ts";
import { selectAll } from "../../../../adapters/ui/editor/typing/keys.ts";
import { sealUnknown } from "../../../../domain/manuscript/document/unknown-block.ts";
import { paragraph } from "../../../support/blocks.ts";
import { blocksOf, markdownOf, pmSchema, stateOf, stateOfBlocks } from "../../../support/editor.ts";

const EVERYTHING = `***

## A *heading*[^1]

Two  spaces, H<sub>2</sub>O<sup>3</sup>, [a link](https://example.com "Titled"), **\`code\`**,\\
a break,
a wrap, $x$ and ![alt](a.png "Title").[^2]

7. Loose

   - nested
   - [x] done

8. ~~Second~~

> Quoted

\`\`\`js title=a
let  a;

  b;
\`\`\`

| Left | Right[^3] |
| :--- | --------: |
| a    | *b*       |

<div>raw</div>

Last.

[^1]: One.

[^2]: *Two*.

[^3]: Three.`;

const everything = stateOfBlocks([...blocksOf(EVERYTHING), sealUnknown(paragraph("x", "Odd", "callout"))]);

const copied = (selection) => readClip(writeClip(clipOf(selection), "project"), pmSchema);

function pasted(state, clip) {
  const { tr } = state;
  insertClip(tr, clip);
  tr.doc.check();
  return tr;
}

/** Each letter with its marks, and each object with its properties. */
function contents(node, from = 0, to = node.content.size) {
  const found = [];
  node.nodesBetween(from, to, (each, at) => {
    const letters = each.text?.slice(Math.max(0, from - at), to - at).replaceAll("\n", "") ?? "";
    for (const letter of letters) found.push(letter);
    if (each.isLeaf && !each.isText && each.type.name !== "hardBreak") found.push(JSON.stringify(each.attrs));
  });
  return found;
}

const byCode = (a, b) => Number(a > b) - Number(a < b);

const places = [];
everything.doc.descendants((node, at) => {
  if (node.isTextblock)
    for (let offset = 0; offset <= node.content.size; offset++) places.push(at + 1 + offset);
});
const place = fc.constantFrom(...places);
const range = fc
  .tuple(place, place)
  .filter(([from, to]) => from !== to)
  .map(([from, to]) => TextSelection.create(everything.doc, from, to));

describe("text that is copied and pasted", () => {
  it("keeps every kind of block, mark and property, under new ids", () => {
    const all = everything.tr;
    selectAll(all);
    const { doc } = pasted(stateOf("‸"), copied(all.selection));
    const [before, after] = [everything.doc, doc].map((each) => JSON.stringify(each).split(/"id":"(.*?)"/));
    expect(after.filter((_, index) => index % 2 === 0)).toEqual(before.filter((_, index) => index % 2 === 0));
    expect(after.filter((id, index) => index % 2 === 1 && before.includes(id))).toEqual([]);
  });

  it.each([
    ["a ‸*b*[^1] c‸ d\n\n[^1]: N.", "# x‸y", "# x*b*[^1] cy\n\n[^1]: N."],
    ["- one ‸two‸", "‸", "two"],
    ["## ‸Whole‸", "‸", "## Whole"],
    ["## ‸Whole‸", "‸x", "Wholex"],
    ["‸one\n\ntwo‸", "# ‸Title", "one\n\n# twoTitle"],
    ["‸one\n\ntwo‸", "- ‸", "- one\n\ntwo"],
    ["# ‸Title\n\ntwo‸", "a‸b", "a\n\n# Title\n\ntwob"],
    ["‸one\n\n# ‸Title", "- ‸x", "one\n\n- x"],
    ["```js m\n‸a\nb‸\n```", "x‸y", "x\n\n```js m\na\nb\n```\n\ny"],
    ["```js\na ‸b‸\n```", "x‸y", "xby"],
    ["‸*a*\n\nb‸", "```js\n‸x\n```", "```js\na\nbx\n```"],
    ["‸a[^1]‸\n\n[^1]: N.", "```js\nx‸\n```", "```js\nx\n```\n\na[^1]\n\n[^1]: N."],
    ["‸a\n\nb‸", "| ‸x |\n| - |", "| a<br>bx |\n| ------- |"],
    ["‸a\n\n***\n\nb‸", "| ‸x |\n| - |", "| x |\n| - |\n\na\n\n***\n\nb"],
    ["| ‸a‸ |\n| - |", "‸", "a"],
  ])("takes %j into %j", (source, target, result) => {
    expect(markdownOf(pasted(stateOf(target), copied(stateOf(source).selection)))).toBe(result);
  });

  it.each([
    "# Ti‸tle\n\none\n\ntw‸o",
    "# ‸Title\n\ntw‸o",
    "o‸ne\n\n## Title‸\n\nlast",
    "‸one\n\n# ‸Title",
    "- a‸a\n  - b\n- c‸c",
    "one‸\n\n> two‸",
  ])("puts %j back as it was cut", (markdown) => {
    const state = stateOf(markdown);
    const cut = state.apply(state.tr.deleteSelection());
    expect(markdownOf(pasted(cut, copied(state.selection)))).toBe(markdownOf(state));
  });

  it("takes a selected scene break, and replaces one", () => {
    const state = everything.apply(everything.tr.setSelection(NodeSelection.create(everything.doc, 2)));
    expect(markdownOf(pasted(stateOf("a‸"), copied(state.selection)))).toBe("a\n\n***");
    expect(markdownOf(pasted(state, copied(stateOf("‸a‸").selection)))).toMatch(/^a\n\n## A/);
  });

  it("loses nothing, from any selection to any place", async () => {
    await fc.assert(
      fc.property(range, place, (selection, to) => {
        const target = everything.apply(everything.tr.setSelection(TextSelection.create(everything.doc, to)));
        const expected = [
          ...contents(everything.doc),
          ...contents(everything.doc, selection.from, selection.to),
        ];
        expect(contents(pasted(target, copied(selection)).doc).toSorted(byCode)).toEqual(
          expected.toSorted(byCode),
        );
      }),
      { numRuns: 1000 },
    );
  });

  it("loses nothing when it is dragged", async () => {
    await fc.assert(
      fc.property(range, fc.nat(everything.doc.content.size), (selection, to) => {
        const tr = everything.tr.setSelection(selection);
        dropSelection(tr, to, true);
        tr.doc.check();
        expect(contents(tr.doc).toSorted(byCode)).toEqual(contents(everything.doc).toSorted(byCode));
      }),
      { numRuns: 1000 },
    );
  });

  it.each(["", "{}", '{"projectId":"p","blocks":[{"type":"video"}],"joinsBefore":true,"joinsAfter":true}'])(
    "is not read from %j",
    (json) => expect(readClip(json, pmSchema)).toBeUndefined(),
  );
});
