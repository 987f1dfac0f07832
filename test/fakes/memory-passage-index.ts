import { holds, indexTermsOf, termLine } from "../../domain/evidence/terms.ts";

export function memoryPassageIndex() {
  const corpora = { sources: [], draft: [] };
  const topics = new Map();
  const topic = (name) => topics.get(name) ?? topics.set(name, new Map()).get(name);

  return {
    add: (corpus, passage) => corpora[corpus].push({ passage, line: termLine(passage.text) }),
    remove(corpus, ownerId, blockId) {
      corpora[corpus] = corpora[corpus].filter(
        ({ passage }) =>
          passage.ownerId !== ownerId || (blockId !== undefined && passage.blockId !== blockId),
      );
    },
    search: (corpus, { keys, limit, ownerIds }) =>
      corpora[corpus]
        .map(({ passage, line }) => ({ passage, held: keys.filter((key) => holds(line, key)).length }))
        .filter(({ passage, held }) => held > 0 && (ownerIds?.includes(passage.ownerId) ?? true))
        .toSorted((a, b) => b.held - a.held)
        .slice(0, limit)
        .map(({ passage }) => passage),
    count: (corpus, key) =>
      corpora[corpus].filter(({ line }) => key === undefined || holds(line, key)).length,
    complete: (corpus, prefix) =>
      corpora[corpus]
        .flatMap(({ passage }) => indexTermsOf(passage.text))
        .toSorted((a, b) => Number(a > b) - Number(a < b))
        .find((term) => term.startsWith(prefix)),
    range: (sourceId, first, last) =>
      corpora.sources
        .map(({ passage }) => passage)
        .filter(({ ownerId, ordinal }) => ownerId === sourceId && ordinal >= first && ordinal <= last),
    note: (name, key, value) => (value === undefined ? topic(name).delete(key) : topic(name).set(key, value)),
    notes: (name) => new Map(topic(name)),
    transaction: (work) => work(),
    close: () => undefined,
  };
}
