import type { Block } from "../document/block.ts";
import { noteOf, type Inline } from "../document/inline.ts";
import { mapRuns } from "../document/passage.ts";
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
    const text = noteOf(inline);
    if (text === undefined) return inline;
    const runs = [textRun(text)];
    const markdown = textOfRuns(editRuns(runs, editsFor({ isNote: true, runs, text })));
    return { ...inline, props: { ...(inline as { props: object }).props, markdown } } as Inline;
  }
  return mapRuns(block, (original) => {
    const content = original.map(editNote);
    const runs = runsOf(content);
    const edits = editsFor({ isNote: false, runs, text: textOfRuns(runs) });
    return edits.length > 0 ? contentOf(editRuns(runs, edits)) : content;
  });
}

export function fieldsOf(block: Block): Field[] {
  const fields: Field[] = [];
  editFields(block, (field) => {
    fields.push(field);
    return [];
  });
  return fields;
}
