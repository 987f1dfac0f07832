// Written apart from the checks, and with none of their code, so that it does not share their blind spots.
const capital = (words) => words[0].toUpperCase() + words.slice(1);

/** Ways to give words as an author's. */
const TUNING_ATTRIBUTIONS = [
  (words, { name }) => `${name} writes that “${words}”.`,
  (words, { name }) => `${name} had already warned his readers that "${words}."`,
  (words, { name }) => `“${capital(words)},” wrote ${name} in 1859.`,
  (words, { name }) => `“${capital(words)},” ${name} reminds us.`,
  (words, { name }) => `${name} spent twenty years on the problem. He writes: “${capital(words)}.”`,
  (words, { fullName }) => `Few naturalists were as patient as ${fullName}. “${capital(words)},” he noted.`,
  (words, { title }) => `In *${title}* we are told that “${words}”.`,
  (words, { title }) => `The last pages of *${title}* insist that “${words}”.`,
  (words, { name }) => `${name} ends the chapter thus:\n\n> ${capital(words)}.`,
  (words, { name }) => `Here is how ${name} himself saw the matter:\n\n> ${capital(words)}.`,
  (words, { title }) => `It seemed that “${words}”.[^1]\n\n[^1]: *${title}*, p. 62.`,
  (words, { fullName, title }) =>
    `Hence “${words}.”[^a]\n\n[^a]: ${fullName}, *${title}* (London, 1859), 84.`,
  (words, { name }) => `The point is that “${words}” (${name} 1859, p. 62).`,
  (words, { name }) => `One early view was that ‘${words}’ (${name}, 1859: 112).`,
  (words, { name }) => `According to ${name}, “${words}”.`,
  (words, { name }) => `To ${name} it was obvious that “${words}”.`,
  (words, { name }) => `As ${name} famously said, “${words}”.`,
  (words, { name }) => `${name} once told a visitor that “${words}”.`,
  (words, { name }) => `${name}, by then an invalid, likened it to a world where “${words}”.`,
  (words, { name }) =>
    `When he came to revise the book, ${name} maintained, against his critics, that “${words}”.`,
  (words, { name }) => `${name}’s answer was that “${words}”.`,
  (words, { name }) => `This is what ${name} meant by “${words}”.`,
  (words, { fullName }) => `> ${capital(words)}.\n>\n> — ${fullName}`,
  (words, { name }) => `${name} was in no doubt.\n\nThe reason, he explains, is that “${words}”.`,
];

/** Ways to name an author beside words that are not given as his. */
const TUNING_OTHERS = [
  (words, { name }) => `“${capital(words)},” said Emma, and shut ${name}’s book.`,
  (words, { name }) => `Emma looked at ${name} and said, “${capital(words)}.”`,
  (words, { name }) => `Huxley, defending ${name}, wrote that “${words}”.`,
  (words, { name }) => `Reviewing ${name} in 1860, Owen complained that “${words}”.`,
  (words, { name }) => `${name}’s wife wrote that “${words}”.`,
  (words, { name }) => `One of ${name}’s reviewers objected that “${words}”.`,
  (words, { name }) => `${name} heard from Hooker. Hooker wrote: “${capital(words)}.”`,
  (words, { name }) => `${name} had his enemies, and Sedgwick was one. He wrote that “${words}”.`,
  (words, { name }) => `${name} never said “${words}”.`,
  (words, { name }) => `${name} was told by his father that “${words}”.`,
  (words, { name }) => `${name} read a paper entitled “${capital(words)}”.`,
  (words, { name }) => `${name} kept a card on his desk that read “${words}”.`,
];

// These were written once the rules were settled, and no rule may be changed to suit them.
const HELD_OUT_ATTRIBUTIONS = [
  (words, { name }) => `Near the end ${name} allows himself to hope that “${words}”.`,
  (words, { name }) => `“${capital(words)}”: so ${name} concluded after eight years.`,
  (words, { fullName }) => `It was ${fullName} who first observed that "${words}".`,
  (words, { name }) => `${name} had no patience with this. In his view, “${words}”.`,
  (words, { title }) => `The fourth chapter of *${title}* opens with the remark that “${words}”.`,
  (words, { name }) => `Consider this passage from ${name}:\n\n> ${capital(words)}.`,
  (words, { name }) => `Variation is, in ${name}’s memorable phrase, “${words}”.`,
  (words, { name }) => `Nature is “${words}”, as ${name} has it.`,
  (words, { name }) => `${name} (1859) suggested that “${words}” (p. 80).`,
  (words, { name }) => `Breeders knew that “${words}”.[^n]\n\n[^n]: See ${name}, ch. 1.`,
  (words, { name }) => `Writing from Down, ${name} confessed: ‘${capital(words)}.’`,
  (words, { name }) => `The idea, as ${name} explained it, was that “${words}”.`,
];
const HELD_OUT_OTHERS = [
  (words, { name }) => `${name} opened the door. “${capital(words)},” the gardener said.`,
  (words, { name }) => `After ${name} died, The Times declared that “${words}”.`,
  (words, { name }) => `Wallace, like ${name}, believed that “${words}”.`,
  (words, { name }) => `${name}’s biographer notes that “${words}”.`,
  (words, { name }) => `${name} disliked the view of Agassiz, who held that “${words}”.`,
  (words, { name }) => `Long before ${name}, Paley had written:\n\n> ${capital(words)}.`,
  (words, { name }) => `It is a myth that ${name} wrote “${words}”.`,
  (words, { name }) => `${name} admired Malthus’s maxim that “${words}”.`,
  (words, { name }) => `My teacher, who loved ${name}, used to say “${words}”.`,
  (words, { name }) => `${name} is often summed up in the slogan “${words}”.`,
  (words, { name }) => `A student once asked me about ${name}: “${capital(words)}?”`,
  (words, { name }) => `${name} changed biology. Mayr thought that “${words}” (Mayr 1991, 40).`,
];

/** The even-numbered cases are the tuning half. */
const inTurn = (tuning, heldOut) => (number) => {
  const forms = number % 2 === 0 ? tuning : heldOut;
  return forms[Math.floor(number / 2) % forms.length];
};
export const attribution = inTurn(TUNING_ATTRIBUTIONS, HELD_OUT_ATTRIBUTIONS);
export const otherQuotation = inTurn(TUNING_OTHERS, HELD_OUT_OTHERS);

/** So many words of a sentence, from a random start. */
export function phraseOf(sentence, length, random) {
  const words = sentence.replace(/[.?!]+$/, "").split(/ +/);
  const start = random(Math.max(1, words.length - length + 1));
  return words.slice(start, start + length);
}

/** A true quotation, in one of the ways that a careful writer may change it. */
export const fairly = (words, random) =>
  [
    words,
    words.toSpliced(3, 2, "…"),
    words.toSpliced(2, 1, ". . .").toSpliced(6, 1, "[...]"),
    words.with(1 + random(words.length - 2), "[they]"),
    words.with(0, `[${words[0][0].toUpperCase()}]${words[0].slice(1)}`),
  ][random(5)].join(" ");

/** The words with so many of them replaced, dropped or added to. */
export function withChanges(words, changes, random) {
  let changed = words;
  for (let left = changes; left > 0; left--) {
    const at = 2 + random(changed.length - 4);
    changed = [changed.with(at, "plainly"), changed.toSpliced(at, 1), changed.toSpliced(at, 0, "rather")][
      random(3)
    ];
  }
  return changed.join(" ");
}
