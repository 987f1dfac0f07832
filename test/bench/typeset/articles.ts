import { withoutMarkup } from "../../../domain/evidence/markup.ts";
import { sentencesOf } from "../../../domain/manuscript/text/sentences.ts";
import { seededRandom } from "../planted-errors.ts";

const ARTICLE_SENTENCES = 220;

/** Plain sentences, with the dashes and quotation marks that a printer would give them. */
const printableSentences = (markdown) =>
  markdown
    .split(/\n\s*\n/)
    .filter((paragraph) => /^[\p{L}"“]/u.test(paragraph))
    .flatMap((paragraph) =>
      sentencesOf(
        withoutMarkup(paragraph)
          .replace(/\s+/g, " ")
          .replaceAll("--", "—")
          .replace(/(?<=^|[\s(—])"/g, "“")
          .replaceAll('"', "”")
          .replaceAll("'", "’"),
      ),
    )
    .map((sentence) => sentence.trim())
    .filter((sentence) => /^[\w\s.,;:!?()“”’—éèæœ-]+$/.test(sentence) && !sentence.includes("_"));

/**
 * Cuts a book into articles, each with a layout of its own. A paragraph is a list of sentences, and a sentence may have
 * a note after one of its words. The notes' words come from the book too.
 */
export function articlesOf(markdown, limit) {
  const sentences = printableSentences(markdown);
  const random = seededRandom(sentences.length);
  const pick = (...choices) => choices[random(choices.length)];
  const count = Math.min(limit, Math.floor(sentences.length / ARTICLE_SENTENCES));
  return Array.from({ length: count }, (_, number) => {
    const unused = sentences.slice(number * ARTICLE_SENTENCES, (number + 1) * ARTICLE_SENTENCES);
    const short = (words) =>
      (unused.shift() ?? "Plate")
        .match(/\p{L}+/gu)
        .slice(0, words)
        .join(" ");
    const sentencesANote = pick(30, 10, 5);
    const sentence = (text) => {
      const note = random(sentencesANote) === 0 ? unused.splice(0, pick(1, 1, 1, 2, 5)) : [];
      const words = text.split(" ");
      const figure = words.findIndex((word) => /\d\W*$/.test(word)) + 1;
      const at = figure || pick(words.length, Math.ceil(words.length / 2));
      return { text, note, before: words.slice(0, at).join(" "), after: ["", ...words.slice(at)].join(" ") };
    };
    const blocks = [];
    while (unused.length > 0) {
      blocks.push({ type: "paragraph", sentences: unused.splice(0, pick(2, 4, 6, 9)).map(sentence) });
      const type = pick("heading", "quotation", "figure", "table", ...Array(5));
      if (type === "quotation") blocks.push({ type, sentences: unused.splice(0, 2).map(sentence) });
      else if (type) blocks.push({ type, text: short(type === "heading" ? 4 : pick(5, 25)) });
    }
    return {
      title: `Observations of the ${pick("First", "Second", "Last")} Voyage`,
      blocks: blocks.filter((block) => block.sentences?.length !== 0),
      program: ["LaTeX", "LibreOffice", "Typst"][number % 3],
      columns: 1 + (Math.floor(number / 3) % 2),
      firstPage: pick(1, 1, 7, 98, 213, 1041),
      size: pick(10, 11, 12),
      face: pick(0, 1, 2),
      numberAt: pick("foot", "head", "head but for the first page"),
      isJustified: pick(true, true, false),
      isIndented: pick(true, true, false),
    };
  });
}
