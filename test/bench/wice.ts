import { readFileSync } from "node:fs";

export const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** WiCE's claims, each with its `number`, and the pages that they cite as sources named for it. */
export function readWice(path) {
  const claims = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line, number) => ({ ...JSON.parse(line), number }));
  return { claims, sources: claims.map(({ number, evidence }) => [`${number}.md`, evidence.join("\n\n")]) };
}

/** For each claim that has support, where a search ranks it and whether Passages shows it. */
export async function searchForSupport(project, claims) {
  const searched = [];
  for (const { number, claim, label, evidence, supporting_sentences: supporting } of claims) {
    if (label === "not_supported") continue;
    const wanted = supporting
      .flat()
      .map((index) => lettersOf(evidence[index]))
      .filter(Boolean);
    const supports = ({ source, text }) =>
      source === `${number}.md` && wanted.some((sentence) => lettersOf(text).includes(sentence));
    const shown = await project.search(claim, { limit: 5, isClaim: true });
    const rank = (await project.search(claim, { limit: 5 })).findIndex(supports);
    searched.push({ number, rank, isShown: shown.some(supports) });
  }
  return searched;
}
