import { sliceRuns, styleChanges, stylesOf, textOfRuns, textRun, type Run } from "./runs.ts";

/**
 * The words that were replaced, with whatever formatting the new words have gained or lost since.
 * Those were written in the formatting of the first old character, and now look like `present`.
 */
export function restyle(old: Run[], present: Run[]): Run[] {
  const written = old[0]!;
  if (present.every((run) => run.href === written.href && styleChanges(written, run).length === 0))
    return old;

  const [oldText, newText] = [textOfRuns(old), textOfRuns(present)];
  // "Ann" takes after the "Ann" of "Mary Ann".
  const shift = Math.max(0, newText.indexOf(oldText));
  let offset = 0;
  return Array.from(oldText, (character) => {
    const at = Math.min(offset + shift, newText.length - 1);
    const now = sliceRuns(present, at, at + 1)[0]!;
    const was = sliceRuns(old, offset, (offset += character.length))[0]!;
    const changed = styleChanges(written, now);
    const styles = [
      ...Object.entries(stylesOf(was)).filter(([name]) => !changed.includes(name)),
      ...Object.entries(stylesOf(now)).filter(([name]) => changed.includes(name)),
    ];
    return textRun(character, Object.fromEntries(styles), now.href === written.href ? was.href : now.href);
  });
}
