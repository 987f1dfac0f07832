const VOCABULARY = 60_000;
const COMMONEST = "the of and to in a is that it as with for was by be on".split(" ");

/** Words as often as Zipf's law has them, since what a search costs depends on how common its words are. */
export function generateSource(words, random) {
  const word = () => {
    const rank = Math.floor(VOCABULARY ** (random(1e6) / 1e6)) - 1;
    return (
      COMMONEST[rank] ??
      Array.from(String(rank), (digit) => "bdfgklmnpt"[digit] + "aeiou"[digit % 5]).join("")
    );
  };
  const sentence = () => `The ${Array.from({ length: 19 }, word).join(" ")}.`;
  return Array.from({ length: words / 100 }, () => Array.from({ length: 5 }, sentence).join(" ")).join(
    "\n\n",
  );
}
