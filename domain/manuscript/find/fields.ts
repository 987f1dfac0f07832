import type { Block, Inline } from "../document/block.ts";
import { contentOf, editRuns, runsOf, textOfRuns, textRun, type Run, type RunEdit } from "./runs.ts";

/** One text of a block: a paragraph, a cell, or the Markdown of a footnote. */
export interface Field {
  isNote: boolean;
  runs: Run[];
  text: string;
}

/** Visits the fields of a block and its children, always in the same order, and applies the edits given. */
export function editFields(block: Block, editsFor: (field: Field) => RunEdit[]): Block {
  function editNote(inline: Inline): Inline {
    if (inline.type !== "footnote") return inline;
    const text = inline.props.markdown;
    const runs = [textRun(text)];
    const markdown = textOfRuns(editRuns(runs, editsFor({ isNote: true, runs, text })));
    return { ...inline, props: { ...inline.props, markdown } };
  }
  function editInline(original: Inline[]): Inline[] {
    const content = original.map(editNote);
    const runs = runsOf(content);
    const edits = editsFor({ isNote: false, runs, text: textOfRuns(runs) });
    return edits.length > 0 ? contentOf(editRuns(runs, edits)) : content;
  }
  function editOwn({ content }: Block): Pick<Block, "content"> {
    if (!content) return {};
    if (Array.isArray(content)) return { content: editInline(content) };
    const rows = content.rows.map(({ cells }) => ({
      cells: cells.map((cell) => ({ ...cell, content: editInline(cell.content) })),
    }));
    return { content: { ...content, rows } };
  }
  return {
    ...block,
    ...editOwn(block),
    children: block.children.map((child) => editFields(child, editsFor)),
  };
}

export function fieldsOf(block: Block): Field[] {
  const fields: Field[] = [];
  editFields(block, (field) => {
    fields.push(field);
    return [];
  });
  return fields;
}
