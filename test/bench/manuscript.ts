const SYLLABLES =
  "ba ca de do fi ga he in jo ka la me na o per qui ra se ta un ve wi ya zo ster ing tion ly".split(" ");
const WORDS_A_PARAGRAPH = 60;

/** Seeded prose with headings, marks, links and lists, as Markdown. */
export function generateManuscript(words, seed = 1) {
  let state = seed;
  const random = (below) => (state = (state * 48_271) % 2_147_483_647) % below;
  const word = () =>
    Array.from({ length: 1 + random(3) }, () => SYLLABLES[random(SYLLABLES.length)]).join("");
  const dressed = (text) =>
    [`*${text}*`, `**${text}**`, `[${text}](https://example.com)`][random(120)] ?? text;
  const sentence = (length) => `The ${Array.from({ length: length - 1 }, () => dressed(word())).join(" ")}.`;

  const blocks = [];
  for (let index = 0; index * WORDS_A_PARAGRAPH < words; index++) {
    if (index % 40 === 0) blocks.push(`## Chapter ${index / 40 + 1}`);
    const sentences = [12, 20, 10, 18].map(sentence);
    blocks.push(
      index % 25 === 24
        ? sentences.map((text, at) => `${at % 2 ? "  " : ""}- ${text}`).join("\n")
        : sentences.join(" "),
    );
  }
  return `${blocks.join("\n\n")}\n`;
}
