import * as fc from "fast-check";
import { smartenPunctuation } from "../../../../domain/manuscript/text/punctuation.ts";

const typing = (keys) =>
  [...keys].reduce((before, key) => {
    const { length, text } = smartenPunctuation(before + key) ?? { length: 1, text: key };
    return (before + key).slice(0, -length) + text;
  }, "");

const words = (text) => text.replace(/["'.\-“”‘’–—…]/gu, "");

describe("punctuation as it is typed", () => {
  it.each([
    [`"It's 'late'," she said ("twice").`, "“It’s ‘late’,” she said (“twice”)."],
    [`"But--" He left--"for good".`, "“But—” He left—“for good”."],
    ["1831--36, or so -- or---not", "1831–36, or so – or—not"],
    ["Well... the '90s, a well-kept dog", "Well… the ’90s, a well-kept dog"],
    ["'I don't--' she said.", "‘I don’t—’ she said."],
    [`"yes"/"no", non-"standard", "pre-" and 10"`, "“yes”/“no”, non-“standard”, “pre-” and 10”"],
    ["'Tis so, get 'em. 'Emma' 'tissue'", "’Tis so, get ’em. ‘Emma’ ‘tissue’"],
    [`他说"好"。 ¿"Qué"? «"l'eau"»`, "他说“好”。 ¿“Qué”? «“l’eau”»"],
    ["In '89", "In ’89"],
    ["In '89 rock 'n' roll", "In ’89 rock ’n’ roll"],
    ["'We met in '89,' he said of '68, didn't he", "‘We met in ’89,’ he said of ’68, didn’t he"],
    ["rock 'n' roll, Guns 'N' Roses, rock'n'roll", "rock ’n’ roll, Guns ’N’ Roses, rock’n’roll"],
    ["'1851' and '42' and '19th-century' and 'no'", "‘1851’ and ‘42’ and ‘19th-century’ and ‘no’"],
    ["'20 years, isn't it?' and '12 Angry Men' too", "‘20 years, isn’t it?’ and ‘12 Angry Men’ too"],
    ["In '89 the boys' team was nothin' much", "In ’89 the boys’ team was nothin’ much"],
    [`--Come in.\n-- "Who?"`, "—Come in.\n— “Who?”"],
    [`a *"word"*`, "a *“word”*"],
    [`\`a\` "b"`, "`a` “b”"],
  ])("sets %s", (keys, text) => expect(typing(keys)).toBe(text));

  it.each(["---", "run `ls --all 'x'", "see https://example.com/a--b's...", "[[Bob's a--b]]"])(
    "leaves %s",
    (keys) => expect(typing(keys)).toBe(keys),
  );

  it("changes nothing but punctuation", async () => {
    await fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...`as9 "'.-*\``.split("")) }), (keys) => {
        expect(words(typing(keys))).toBe(words(keys));
      }),
    );
  });
});
