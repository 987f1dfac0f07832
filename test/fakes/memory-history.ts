import { byPosition } from "../../domain/manuscript/document/position.ts";
import { FACT_VERSION } from "../../domain/suggestion/replay.ts";
import { LONG_GAP_MS } from "../../domain/time.ts";

export const emptyHistory = () => ({
  revisions: new Map(),
  commits: [],
  checkpoints: [],
  sealed: [],
  quarantine: new Map(),
});

/** The history and maintenance stores of `memoryStores`. `state` is a function, because a rollback replaces it. */
export function memoryHistory(state) {
  const factsOf = (documentId) => state().facts.filter((each) => each.documentId === documentId);
  const checkpointsOf = (documentId) => state().checkpoints.filter((each) => each.documentId === documentId);
  const keepCheckpoints = (documentId, isKept) =>
    (state().checkpoints = state().checkpoints.filter(
      (each) => each.documentId !== documentId || isKept(each),
    ));

  function blocksAt(documentId, revision) {
    const blocks = new Map();
    for (const commit of state().commits) {
      if (commit.documentId !== documentId || commit.revision > revision) continue;
      for (const id of commit.remove) blocks.delete(id);
      for (const version of commit.put) blocks.set(version.block.id, version);
    }
    return new Set(blocks.values());
  }
  const placed = (versions) =>
    [...versions].map(({ position, block }) => ({ position, block })).toSorted(byPosition);

  return {
    revisions: {
      put: (kept) => state().revisions.set(`${kept.documentId} ${kept.revision}`, kept),
      get: (documentId, revision) => state().revisions.get(`${documentId} ${revision}`),
      list: (documentId) => [...state().revisions.values()].filter((each) => each.documentId === documentId),
      between(documentId, from, to) {
        const [earlier, later] = [blocksAt(documentId, from), blocksAt(documentId, to)];
        return { before: placed(earlier.difference(later)), after: placed(later.difference(earlier)) };
      },
      formerBlock: (documentId, blockId, revision) =>
        [...blocksAt(documentId, revision).difference(blocksAt(documentId, Infinity))].find(
          ({ block }) => block.id === blockId,
        )?.block,
      drop: (documentId, revision) => state().revisions.delete(`${documentId} ${revision}`),
    },
    factLog: {
      head: (documentId) => ({
        length: factsOf(documentId).length,
        isSealed: state().sealed.includes(documentId),
      }),
      bytes: (documentId) =>
        Buffer.byteLength(
          factsOf(documentId)
            .map(({ fact }) => JSON.stringify(fact))
            .join(""),
        ),
      after: (documentId, ordinal) =>
        factsOf(documentId)
          .map(({ suggestionId, fact }, index) => ({
            ordinal: index + 1,
            suggestionId,
            version: FACT_VERSION,
            matchesChecksum: true,
            json: JSON.stringify(fact),
          }))
          .slice(ordinal),
      seal: (documentId) => state().sealed.push(documentId),
      projection: (documentId) =>
        new Map([...state().suggestions].filter(([, each]) => each.documentId === documentId)),
      project: (id, suggestion) =>
        suggestion ? state().suggestions.set(id, suggestion) : state().suggestions.delete(id),
    },
    checkpoints: {
      list: (documentId) => checkpointsOf(documentId).map(({ through }) => through),
      add(documentId, through, changed) {
        const earlier = checkpointsOf(documentId).at(-1)?.states ?? [];
        state().checkpoints.push({ documentId, through, states: [...earlier, ...changed] });
      },
      read: (documentId, through, ids) =>
        new Map(
          checkpointsOf(documentId)
            .find((each) => each.through === through)
            ?.states.filter(({ id }) => ids?.includes(id) ?? true)
            .map((each) => [each.id, each]),
        ),
      dropBefore: (documentId, through) => keepCheckpoints(documentId, (each) => each.through >= through),
      clear: (documentId) => keepCheckpoints(documentId, () => false),
    },
    quarantine: {
      add: ({ documentId, subject, reason, json }) =>
        state().quarantine.set([documentId, subject, reason].join(), json),
      count: () => state().quarantine.size,
    },
    admin: {
      bytes: () => 1,
      faults: () => [],
      damagedBlocks: () => [],
      documentIds: () => [...state().documents.keys()],
      prune({ deliveriesThrough, receiptsBefore, keptReceipts }) {
        state().deliveries = state().deliveries.filter(({ sequence }) => sequence > deliveriesThrough);
        state().receipts = new Map(
          [...state().receipts].filter(
            ([, { at }], index, all) =>
              at >= receiptsBefore ||
              (at <= receiptsBefore - LONG_GAP_MS && index >= all.length - keptReceipts),
          ),
        );
      },
    },
  };
}
