import { nodeToBlock } from "@blocknote/core";
import { TextSelection } from "prosemirror-state";
import { clipOf, readClip, writeClip } from "../../../../adapters/ui/editor/clipboard/clip.ts";
import { insertClip } from "../../../../adapters/ui/editor/clipboard/insert-clip.ts";
import { sealUnknown, unsealUnknown } from "../../../../domain/manuscript/document/unknown-block.ts";
import { paragraph } from "../../../support/blocks.ts";
import { blocksOf, pmSchema, stateOfBlocks } from "../../../support/editor.ts";
import { CITATION, laterParagraph } from "../../../support/later-scribe.ts";

const later = laterParagraph("p");
const opened = (...blocks) => stateOfBlocks(blocks.map(sealUnknown));
const saved = ({ doc }) => doc.firstChild.children.map((node) => unsealUnknown(nodeToBlock(node, doc)));

describe("what a later Scribe put in a paragraph", () => {
  it("is saved byte for byte after typing beside it", () => {
    const [{ content }] = saved(opened(later).tr.insertText("once ", 7));
    expect(JSON.stringify(content)).toBe(JSON.stringify(later.content).replace("Ann ", "Ann once "));
  });

  it("is cut and pasted whole", () => {
    const { tr, doc } = opened(later, paragraph("q", "Then"));
    tr.setSelection(TextSelection.create(doc, 3, doc.resolve(3).end()));
    const clip = readClip(writeClip(clipOf(tr.selection), "project"), pmSchema);
    insertClip(tr.deleteSelection().setSelection(TextSelection.atEnd(tr.doc)), clip);
    expect(saved(tr).at(-1).content.slice(1)).toEqual(later.content.slice(1));
  });

  it("can stand in a cell, and even in code", () => {
    const [table] = blocksOf("| a |\n| - |");
    table.content.rows[0].cells[0].content = later.content;
    const code = { ...paragraph("c", "", "codeBlock"), content: [CITATION] };
    const [savedTable, savedCode] = saved(opened(table, code));
    expect(savedTable.content.rows[0].cells[0].content).toEqual(later.content);
    expect(savedCode).toEqual(code);
  });
});
