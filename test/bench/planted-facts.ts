import { readFileSync } from "node:fs";
import { mentionsIn } from "../../domain/evidence/checks/mentions.ts";
import { sentencesOf } from "../../domain/manuscript/text/sentences.ts";

export const WORDS_APART = 50_000;
const GIVEN_NAMES = "Marit Tobias Edith Lorenz Ingrid Caspar Odile Barnaby".split(" ");
const FACT_WORDS = 7;

/** The ways in which the later sentence names its subject. There is an odd number, so that both halves have all. */
const NAMINGS = [
  (text, { given, surname }) => text.replace("@", `${given} ${surname}`),
  (text, { given }) => text.replace("@", given),
  (text, { surname }) => text.replace("@", `Mr ${surname}`),
  (text, { surname }) => text.replace("@", surname.replace(/(?<=^..)./, "$&$&")),
  (text, { surname }) =>
    `${surname} came in. ${text.replace("@'s", "his").replace("of @", "of his").replace("@", "he").replace(/^h/, "H")}`,
];

/** Somebody of whom the book says nothing else. */
const walkOn = (index) => ({
  given: "Abel Bram Cyrus Dirk Enoch Fergus Gideon Hiram Ivor Jasper Kenelm Lucan".split(" ")[index],
  surname: "Thorne Varley Oakes Prentiss Rudge Sallis Tarrant Upjohn Wexford Yardley Norrell Ingram".split(
    " ",
  )[index],
});

const namesIn = (text) => mentionsIn(text).flatMap(({ name, isMidSentence }) => (isMidSentence ? name : []));

/** The names that the book uses most, and never in lower case. Each gets a given name as well. */
function castOf(markdown) {
  const uses = [...Map.groupBy(namesIn(markdown), (name) => name)].sort((a, b) => b[1].length - a[1].length);
  return uses
    .filter(([name]) => !markdown.includes(` ${name.toLowerCase()} `))
    .slice(0, GIVEN_NAMES.length)
    .map(([surname], index) => ({ given: GIVEN_NAMES[index], surname }));
}

/**
 * Plants contradictions about the book's main subjects, and a few about minor ones. Each line of the list has a sentence, the fact that it
 * gives, and a later sentence that denies it in other words. `factOf` stands in for a model's reading.
 */
export function plantFacts(markdown) {
  const cast = castOf(markdown);
  const paragraphs = markdown.split(/\n\s*\n/);
  let words = 0;
  const prose = paragraphs
    .map((text, index) => ({ index, text, offset: (words += text.split(/\s+/).length) }))
    .filter(({ text }) => /^\p{L}.*\.$/su.test(text.trim()));
  const room = prose.at(-1).offset - WORDS_APART;
  if (room < WORDS_APART / 10 || cast.length === 0) return undefined;

  const lines = readFileSync(new URL("planted-facts.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const plants = lines.map((line, number) => {
    const [first, says, second] = line.split(" | ");
    const subject = number % 7 === 0 ? walkOn(number / 7) : cast[Math.floor(number / 2) % cast.length];
    const about = `${subject.given} ${subject.surname}`;
    const [earlier, later] = [first.replace("@", about), NAMINGS[number % NAMINGS.length](second, subject)];
    const here = prose.find(({ offset }) => offset >= (0.95 * room * number) / lines.length);
    const there = prose.find(({ offset }) => offset >= here.offset + WORDS_APART) ?? prose.at(-1);
    paragraphs[here.index] += ` ${earlier}`;
    // One in three is buried in a long sentence, with one of the author's own.
    const rest = number % 3 === 0 ? `; and ${sentencesOf(there.text).at(-1).trim()}` : ".";
    paragraphs[there.index] += ` ${later.slice(0, -1)}${rest}`;
    return { number, about, says, earlier, later: later.replace(/^\S+ came in\. |\.$/g, "") };
  });

  /** Every sentence that names anybody gives a fact, in the words that follow the name. */
  function factOf(sentence) {
    const plant = plants.find(({ earlier }) => sentence.includes(earlier));
    if (plant) return { about: plant.about, says: plant.says };
    const member = cast.find(({ surname }) => sentence.includes(surname));
    const name = member?.surname ?? namesIn(sentence)[0];
    const says =
      name &&
      sentence
        .slice(sentence.indexOf(name))
        .split(/\s+/)
        .slice(1, 1 + FACT_WORDS)
        .join(" ");
    return says ? { about: member ? `${member.given} ${name}` : name, says } : undefined;
  }
  return { markdown: paragraphs.join("\n\n"), plants, factOf, words };
}
