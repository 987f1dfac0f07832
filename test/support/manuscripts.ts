import * as fc from "fast-check";

const word = fc.constantFrom("whale", "café", "море", "ship");

/** In no particular order, since notes move to the end. */
export const wordsIn = (text) => (text.normalize("NFC").match(/whale|café|море|ship/g) ?? []).toSorted();

const DRESS = [
  "%",
  "%",
  "%.",
  "*%*",
  "**%**",
  "***%***",
  "~~%~~",
  "`%`",
  "[%](https://example.com)",
  "*[%](https://example.com)*",
  "“%”",
  "$5 %",
  "% & <",
  "\\*%\\*",
  "%<sup>2</sup>",
  '#% "\\\\"',
  "{%}",
];

const phrase = fc
  .array(fc.tuple(fc.constantFrom(...DRESS), word), { minLength: 1, maxLength: 5 })
  .map((parts) => parts.map(([dress, text]) => dress.replace("%", () => text)).join(" "));

const prefixed = (first, rest) => (text) => first + text.replaceAll("\n", `\n${rest}`);

const { block } = fc.letrec((tie) => {
  const blocks = fc.array(tie("block"), { minLength: 1, maxLength: 2 }).map((all) => all.join("\n\n"));
  return {
    block: fc.oneof(
      { maxDepth: 3 },
      phrase,
      fc.tuple(phrase, fc.constantFrom("\n", "\\\n"), phrase).map((parts) => parts.join("")),
      phrase.map((text) => `## ${text}`),
      word.map((text) => `\`\`\`\n${text}\n\`\`\``),
      fc.tuple(phrase, phrase).map(([a, b]) => `| ${a} | x |\n| - | -: |\n| y | ${b} |`),
      blocks.map(prefixed("> ", "> ")),
      blocks.map(prefixed("- ", "  ")),
      blocks.map(prefixed("7. ", "   ")),
    ),
  };
});

/** Markdown of every construct, nested at random, that ends with a footnote. */
export const manuscripts = fc
  .tuple(fc.array(block, { minLength: 1, maxLength: 5 }), block)
  .map(([blocks, note]) => `${blocks.join("\n\n")}\n\nEnd.[^n]\n\n${prefixed("[^n]: ", "    ")(note)}\n`);
