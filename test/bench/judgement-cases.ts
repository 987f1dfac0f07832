// A case is `{ document, text, kind, isFaulty }`. No sentence is used twice, since its twin would give it away.
import { readFileSync } from "node:fs";
import { seededRandom } from "./planted-errors.ts";
import { PLANTED_WORDS, plantedIn } from "./planted-kinds.ts";
import { sectionsOf } from "./reworded-accuracy.ts";
import { readWice } from "./wice.ts";

/** Half stay true. The rest have the error written for them, or a planted negation or opposite. */
function planted({ source }) {
  const darwin = source && readFileSync(source, "utf8");
  const random = seededRandom(5);
  const sections = [...sectionsOf("other", 1, darwin), ...sectionsOf("tuning", 0, darwin)].filter(
    ({ cases }) => darwin || !cases[0].isBook,
  );
  const cases = sections.flatMap(({ cases: forms }, section) =>
    forms.flatMap(({ text, mistakes }, index) => {
      if (!mistakes) return [];
      const right = forms[index - 1].text;
      const document = `Draft ${section + 1}`;
      if (random(2) === 0) return { document, text: right, kind: "true", isFaulty: false };
      const [reversed] = random(2) === 0 ? plantedIn(right, "", random, PLANTED_WORDS) : [];
      const kind = reversed ? "negation or opposite" : "wrong figure, date or name";
      return { document, text: reversed?.text ?? text, kind, isFaulty: true };
    }),
  );
  return { cases, sources: [...new Map(sections.map((section) => section.source))] };
}

/** Shuffled, so that the first few are a fair sample. Every cited page is a source, whichever are taken. */
function wice(options) {
  const { claims, sources } = readWice(options.wice);
  const random = seededRandom(5);
  const cases = Array.from({ length: claims.length }, () => {
    const [{ claim, label }] = claims.splice(random(claims.length), 1);
    return { document: "Draft", text: claim, kind: label.replace("_", " "), isFaulty: label !== "supported" };
  });
  return { cases, sources };
}

export const CASE_SETS = { planted, wice };
