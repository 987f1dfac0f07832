import { afterStep, wholeWords } from "../../../../domain/library/reader/selecting.ts";
import { stretchOf } from "../../../../domain/library/reader/stretch.ts";

/** In the text, ‹ and › enclose the selection. It lies on two pages, parted in the middle. */
function changed(shown, change) {
  const text = shown.replace(/[‹›]/g, "");
  const half = text.length >> 1;
  const stretches = [
    { from: half, to: text.length },
    { from: 0, to: half },
  ].map((span) => stretchOf(text, [{ text }], span));
  const { from, to } = change(stretches, { from: shown.indexOf("‹"), to: shown.indexOf("›") - 1 });
  return `${text.slice(0, from)}‹${text.slice(from, to)}›${text.slice(to)}`;
}

it.each([
  ["some 1,‹200 to›ns", "some ‹1,200 tons›"],
  ["it ‹did›n’t sail", "it ‹didn’t› sail"],
  ["the finan-\n‹cial year.›", "the ‹finan-\ncial year.›"],
  ["東‹京›都", "東‹京›都"],
])("takes whole words for %j", (before, after) => expect(changed(before, wholeWords)).toBe(after));

it.each([
  ["We sa‹›iled. It sank.", "word", 1, true, "We ‹sailed.› It sank."],
  ["We sa‹›iled. It sank.", "sentence", 1, true, "‹We sailed.› It sank."],
  ["‹We› sailed. It sank.", "word", 1, false, "We ‹sailed.› It sank."],
  ["We ‹sailed.› It sank.", "word", 1, true, "We ‹sailed. It› sank."],
  ["We ‹sailed.› It sank.", "sentence", 1, true, "We ‹sailed. It sank.›"],
  ["We ‹sailed. It› sank.", "word", -1, true, "We ‹sailed.› It sank."],
  ["We ‹sailed.› It sank.", "word", -1, true, "‹We sailed.› It sank."],
  ["We sailed. ‹It sank.›", "sentence", -1, false, "‹We sailed.› It sank."],
  ["We sailed. ‹It sank.›", "sentence", 1, false, "We sailed. ‹It sank.›"],
])("steps from %j by a %s, %i, extending: %s", (before, unit, by, isExtending, after) => {
  expect(changed(before, (stretches, span) => afterStep(stretches, span, { unit, by, isExtending }))).toBe(
    after,
  );
});
