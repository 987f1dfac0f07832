import { Fragment } from "react";
import { INLINE_OBJECT } from "../../../domain/manuscript/document/passage.ts";
import { phraseEdits } from "../../../domain/suggestion/wording.ts";

const MAX_TOKENS_SHOWN_APART = 1_500;

export const readable = (text: string): string => text.replaceAll(INLINE_OBJECT, "");

export function WordDiff({ original, replacement }: { original: string; replacement: string }) {
  const before = readable(original);
  const edits = phraseEdits(before, readable(replacement), MAX_TOKENS_SHOWN_APART);
  return (
    <>
      {edits.map(({ from, to, text }, index) => (
        <Fragment key={from}>
          {before.slice(edits[index - 1]?.to ?? 0, from)}
          {to > from && <del className="removed-words">{before.slice(from, to)}</del>}
          {text && <ins className={to > from ? "added-words replacing" : "added-words"}>{text}</ins>}
        </Fragment>
      ))}
      {before.slice(edits.at(-1)?.to ?? 0)}
    </>
  );
}
