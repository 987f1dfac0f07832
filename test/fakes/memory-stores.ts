import { byPosition } from "../../domain/manuscript/document/position.ts";
import { BLOCK_FILTERS } from "../../domain/partner/reading/page.ts";
import { suggestionKeys } from "../../domain/suggestion/fact.ts";
import { memoryBookFacts } from "./memory-book-facts.ts";
import { memoryClaims } from "./memory-claims.ts";
import { memoryHighlights } from "./memory-highlights.ts";
import { emptyHistory, memoryHistory } from "./memory-history.ts";
import { memoryPartnerStores } from "./memory-partner-stores.ts";

export function memoryStores() {
  let state = {
    ...emptyHistory(),
    preferences: new Map(),
    lists: new Map(),
    projects: new Map(),
    openedAt: new Map(),
    documents: new Map(),
    blocks: new Map(),
    sources: [],
    trash: new Map(),
    erased: new Set(),
    checksums: new Map(),
    facts: [],
    suggestions: new Map(),
    claims: new Map(),
    bookFacts: new Map(),
    highlights: new Map(),
    lastHighlight: 0,
    receipts: new Map(),
    deliveries: [],
    lastSequence: 0,
  };
  const blocksOf = (documentId) => state.blocks.get(documentId) ?? new Map();
  const filtered = (documentId, filter) =>
    [...blocksOf(documentId).values()].filter(BLOCK_FILTERS[filter]).toSorted(byPosition);
  const isUntrashed = ({ id }) => !state.trash.has(id);
  const openedAt = ({ id }) => state.openedAt.get(id) ?? 0;

  return {
    ...memoryHistory(() => state),
    ...memoryPartnerStores(),
    preferences: {
      set: (name, value) => state.preferences.set(name, value),
      all: () => Object.fromEntries(state.preferences),
    },
    checksums: {
      put: (ownerId, path, sha256) =>
        state.checksums.set(ownerId, new Map(state.checksums.get(ownerId)).set(path, sha256)),
      list: (ownerId) =>
        Array.from(state.checksums.get(ownerId) ?? [], ([path, sha256]) => ({ path, sha256 })),
      ownersOf: (sha256) =>
        [...state.checksums].flatMap(([id, files]) => ([...files.values()].includes(sha256) ? id : [])),
    },
    lists: {
      read: (projectId, list) => state.lists.get(`${projectId} ${list}`) ?? [],
      write: (projectId, list, entries) => state.lists.set(`${projectId} ${list}`, entries),
    },
    projects: {
      put: (project) => state.projects.set(project.id, project),
      get: (id) => state.projects.get(id),
      list: () =>
        [...state.projects.values()].filter(isUntrashed).toSorted((a, b) => openedAt(b) - openedAt(a)),
      markOpened: (id, at) =>
        state.openedAt.set(id, Math.max(at, ...state.openedAt.values().map((each) => each + 1))),
    },
    documents: {
      put: (document) => state.documents.set(document.id, document),
      get: (id) => state.documents.get(id),
      list: (projectId) =>
        [...state.documents.values()]
          .filter(isUntrashed)
          .filter((each) => each.projectId === projectId)
          .toSorted(byPosition),
    },
    blocks: {
      commit(documentId, revision, put, remove) {
        state.commits.push({ documentId, revision, put, remove });
        const blocks = blocksOf(documentId);
        for (const id of remove) blocks.delete(id);
        for (const version of put) blocks.set(version.block.id, version);
        state.blocks.set(documentId, blocks);
      },
      get: (documentId, blockId) => blocksOf(documentId).get(blockId),
      list: (documentId, { filter, from = "", limit }) =>
        filtered(documentId, filter)
          .filter(({ position }) => position >= from)
          .slice(0, limit),
      listAsJson: (documentId) =>
        JSON.stringify(filtered(documentId, "all").map(({ position, block }) => ({ position, block }))),
      stamps: (documentId) =>
        filtered(documentId, "all").map(({ block, changedRevision, reviewedRevision }) => ({
          blockId: block.id,
          changedRevision,
          reviewedRevision,
        })),
      before: (documentId, position, filter) =>
        filtered(documentId, filter).findLast((each) => each.position < position),
      markReviewed({ documentId, blockId, revision }) {
        const version = blocksOf(documentId).get(blockId);
        if (version)
          blocksOf(documentId).set(blockId, {
            ...version,
            reviewedRevision: Math.max(version.reviewedRevision, revision),
          });
      },
    },
    sources: {
      put(source) {
        const at = state.sources.findIndex(({ id }) => id === source.id);
        state.sources = at < 0 ? [...state.sources, source] : state.sources.with(at, source);
      },
      get: (id) => state.sources.find((source) => source.id === id),
      list: (projectId) =>
        state.sources.filter((source) => source.projectId === projectId && isUntrashed(source)),
    },
    trash: {
      add: (item) => state.trash.set(item.id, item),
      get: (id) => state.trash.get(id),
      remove: (id) => state.trash.delete(id),
      wasErased: (id) => state.erased.has(id),
      erase({ id }) {
        const stays = (each) => each.id !== id && each.projectId !== id;
        for (const each of [...state.documents.values(), ...state.sources])
          if (!stays(each)) state.erased.add(each.id);
        for (const name of ["projects", "documents", "trash"])
          state[name] = new Map([...state[name]].filter(([, each]) => stays(each)));
        state.sources = state.sources.filter(stays);
      },
      list: () => [...state.trash.values()].toReversed(),
    },
    suggestions: {
      append(fact, suggestion) {
        state.facts.push({ documentId: suggestion.documentId, suggestionId: suggestion.id, fact });
        state.suggestions.set(suggestion.id, suggestion);
      },
      get: (id) => state.suggestions.get(id),
      facts: (id) => state.facts.filter(({ suggestionId }) => suggestionId === id).map(({ fact }) => fact),
      list: (documentId, status, limit = Infinity) =>
        [...state.suggestions.values()]
          .filter((each) => each.documentId === documentId && each.status === status)
          .slice(-limit),
      filedUnder: (keys) =>
        [...state.suggestions.values()].filter((each) =>
          suggestionKeys(each).some((key) => keys.includes(key)),
        ),
    },
    claims: memoryClaims(() => state.claims),
    bookFacts: memoryBookFacts(() => state.bookFacts),
    highlights: memoryHighlights(() => state),
    receipts: {
      add: (commandId, value, at) => state.receipts.set(commandId, { value, at }),
      get: (commandId) =>
        state.receipts.has(commandId) ? { value: state.receipts.get(commandId).value } : undefined,
    },
    deliveries: {
      append(projectId, event) {
        state.deliveries.push({ sequence: ++state.lastSequence, projectId, event });
        return state.deliveries.at(-1);
      },
      after: (after, limit) => state.deliveries.filter(({ sequence }) => sequence > after).slice(0, limit),
      lastSequence: () => state.lastSequence,
    },
    transaction(work) {
      const before = copy(state);
      try {
        return work();
      } catch (error) {
        state = before;
        throw error;
      }
    },
    close: () => undefined,
  };
}

/** Copies the collections. The values in them are never changed in place. */
function copy(state) {
  const copyOf = (value) => {
    if (value instanceof Map) return new Map([...value].map(([key, each]) => [key, copyOf(each)]));
    return Array.isArray(value) ? [...value] : value;
  };
  return Object.fromEntries(Object.entries(state).map(([name, collection]) => [name, copyOf(collection)]));
}
