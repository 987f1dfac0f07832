import type { Block } from "../document/block.ts";
import { editFields, fieldsOf, type Field } from "./fields.ts";
import type { Matcher } from "./query.ts";
import {
  excerptsOf,
  isProbably,
  isSurely,
  relocate,
  wordsAt,
  type Excerpt,
  type Recognise,
} from "./relocate.ts";
import { replacementsIn, type ReplacedDocument } from "./replace.ts";
import { restyle } from "./restyle.ts";
import { editRuns, sliceRuns, textOfRuns, type Run, type RunEdit } from "./runs.ts";

/** New words, in the text as the replacement left it. Without `old`, the same words stood there before. */
interface Written extends Excerpt {
  isNote: boolean;
  old?: Run[];
}

/** A field as it is now, and the edits that put its old words back. */
interface Target extends Field {
  edits: RunEdit[];
  /** Where words that are accounted for begin. */
  taken: Set<number>;
  isSettled: boolean;
}

function writtenIn(
  field: Field,
  matcher: Matcher,
  replacement: string,
): { text: string; written: Written[] } {
  const edits = replacementsIn(field, matcher, replacement);
  const text = textOfRuns(editRuns(field.runs, edits));
  let shift = 0;
  const written: Written[] = [];
  for (const { from, to, runs } of edits) {
    const { length } = textOfRuns(runs);
    const start = from + shift;
    shift += length - (to - from);
    // Words that were removed side by side have left one gap.
    const earlier = length === 0 && written.at(-1)?.from === start ? written.pop()!.old! : [];
    const old = [...earlier, ...sliceRuns(field.runs, from, to)];
    written.push({ text, from: start, to: start + length, isNote: field.isNote, old });
  }
  return { text, written };
}

/** Whether the old words are back already, as after Ctrl+Z, with the new ones a part of them. */
function isUndone(was: Written, now: Excerpt, old: string): boolean {
  return excerptsOf(wordsAt(was), old).some(({ from }) => {
    const standsIn = (each: Excerpt) => each.from >= from && each.text.startsWith(old, each.from - from);
    return standsIn(now) && !standsIn(was);
  });
}

function putBack(was: Written, now: Excerpt, target: Target): void {
  const { from, to } = now;
  target.taken.add(from);
  if (was.old && !isUndone(was, now, textOfRuns(was.old)))
    target.edits.push({ from, to, runs: restyle(was.old, sliceRuns(target.runs, from, to)) });
}

/** Gives those that it cannot find. */
function putBackAmong<Was extends Written>(lost: Was[], targets: Target[], recognise: Recognise): Was[] {
  const alike = Map.groupBy(lost, (was) => `${was.isNote} ${wordsAt(was)}`);
  return [...alike.values()].flatMap((group) => {
    const present = targets
      .filter(({ isNote, isSettled }) => isNote === group[0]!.isNote && !isSettled)
      .flatMap((target) => excerptsOf(wordsAt(group[0]!), target.text).map((now) => ({ ...now, target })))
      .filter(({ from, target }) => !target.taken.has(from));
    const paired = relocate(group, present, recognise);
    for (const [was, now] of paired) putBack(was, now, now.target);
    return group.filter((was) => !paired.has(was));
  });
}

function putBackInBlock(
  original: Block,
  targets: Target[],
  matcher: Matcher,
  replacement: string,
): Written[] {
  const fields = fieldsOf(original);
  const lost = fields.flatMap((field, index): Written[] => {
    const { text, written } = writtenIn(field, matcher, replacement);
    const twin = fields.length === targets.length ? targets[index] : undefined;
    if (twin?.isNote === field.isNote && [text, field.text].includes(twin.text)) {
      twin.isSettled = true;
      if (twin.text === text) for (const was of written) putBack(was, was, twin);
      return [];
    }
    // These compete for what is found, so that they are not mistaken for the replacement's own.
    const starts = new Set(written.map(({ from }) => from));
    const others = replacement ? excerptsOf(replacement, text).filter(({ from }) => !starts.has(from)) : [];
    return [...written, ...others.map((other) => ({ ...other, isNote: field.isNote }))].toSorted(
      (a, b) => a.from - b.from,
    );
  });
  return putBackAmong(lost, targets, isSurely);
}

/**
 * Puts the old words back wherever the new ones can still be told, also after a paragraph was typed in,
 * split or moved, and changes nothing else. Gives the blocks that change, and how many words were left.
 */
export function undoReplace(
  present: Block[],
  { originals, bystanderIds }: ReplacedDocument,
  matcher: Matcher,
  replacement: string,
): { blocks: Block[]; left: number } {
  const byId = new Map(present.map((block) => [block.id, block]));
  const targets = new Map<Block, Target[]>();
  function targetsIn(block: Block | undefined): Target[] {
    if (!block) return [];
    const fresh = () =>
      fieldsOf(block).map((field) => ({ ...field, edits: [], taken: new Set<number>(), isSettled: false }));
    return targets.get(block) ?? targets.set(block, fresh()).get(block)!;
  }

  let lost = originals.flatMap((original) =>
    putBackInBlock(original, targetsIn(byId.get(original.id)), matcher, replacement).map((was) => ({
      ...was,
      blockId: original.id,
    })),
  );
  if (lost.some(({ old }) => old)) {
    const bystanders = new Set(bystanderIds);
    const elsewhere = present.filter(({ id }) => !bystanders.has(id)).flatMap(targetsIn);
    // Guesses come last, so that none takes the place of words that have surely moved.
    const doubtful = Map.groupBy(putBackAmong(lost, elsewhere, isSurely), ({ blockId }) => blockId);
    lost = [...doubtful].flatMap(([id, own]) => putBackAmong(own, targetsIn(byId.get(id)), isProbably));
  }

  let left = lost.filter(({ old }) => old).length;
  const blocks = [...targets]
    .filter(([, fields]) => fields.some(({ edits }) => edits.length > 0))
    .map(([block, fields]) =>
      editFields(block, () => {
        const edits = fields.shift()!.edits.toSorted((a, b) => a.from - b.from);
        const apart = edits.filter(({ from }, index) => from >= (edits[index - 1]?.to ?? 0));
        left += edits.length - apart.length;
        return apart;
      }),
    );
  return { blocks, left };
}
