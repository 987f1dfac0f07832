import { keysOf } from "../../domain/manuscript/anchor/keys.ts";

let sequence = 0;

/** Over a map that the caller owns, so that a failed transaction can put it back. */
export function memoryBookFacts(rows) {
  const rowsOf = (documentId) => [...rows().values()].filter(({ fact }) => fact.documentId === documentId);
  return {
    put(fact) {
      rows().delete(fact.id);
      rows().set(fact.id, { fact, sequence: ++sequence });
    },
    remove: (id) => rows().delete(id),
    get: (id) => rows().get(id)?.fact,
    list: (documentId) => rowsOf(documentId).map(({ fact }) => fact),
    filedUnder: (keys) =>
      [...rows().values()].flatMap(({ fact }) =>
        keysOf(fact).some((key) => keys.includes(key)) ? fact : [],
      ),
    stamp(documentId) {
      const own = rowsOf(documentId);
      return own.length > 0 ? `${own.length} ${own.at(-1).sequence}` : undefined;
    },
    unreadable: () => [],
  };
}
