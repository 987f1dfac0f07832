import { holds, indexTermsOf, termLine } from "../../domain/evidence/terms.ts";

export function memoryPassageIndex() {
  const shelves = { sources: [], draft: [] };
  const topics = new Map();
  const topic = (name) => topics.get(name) ?? topics.set(name, new Map()).get(name);

  return {
    add: (shelf, passage) => shelves[shelf].push({ passage, line: termLine(passage.text) }),
    remove(shelf, ownerId, blockId) {
      shelves[shelf] = shelves[shelf].filter(
        ({ passage }) =>
          passage.ownerId !== ownerId || (blockId !== undefined && passage.blockId !== blockId),
      );
    },
    search: (shelf, { keys, limit, ownerIds }) =>
      shelves[shelf]
        .map(({ passage, line }) => ({ passage, held: keys.filter((key) => holds(line, key)).length }))
        .filter(({ passage, held }) => held > 0 && (ownerIds?.includes(passage.ownerId) ?? true))
        .toSorted((a, b) => b.held - a.held)
        .slice(0, limit)
        .map(({ passage }) => passage),
    count: (shelf, key) => shelves[shelf].filter(({ line }) => key === undefined || holds(line, key)).length,
    complete: (shelf, prefix) =>
      shelves[shelf]
        .flatMap(({ passage }) => indexTermsOf(passage.text))
        .toSorted((a, b) => Number(a > b) - Number(a < b))
        .find((term) => term.startsWith(prefix)),
    range: (sourceId, first, last) =>
      shelves.sources
        .map(({ passage }) => passage)
        .filter(({ ownerId, ordinal }) => ownerId === sourceId && ordinal >= first && ordinal <= last),
    note: (name, key, value) => (value === undefined ? topic(name).delete(key) : topic(name).set(key, value)),
    notes: (name) => new Map(topic(name)),
    transaction: (work) => work(),
    close: () => undefined,
  };
}
