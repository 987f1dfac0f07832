/** Over the state of the other stores, so that a failed transaction can put it back. */
export function memoryHighlights(state) {
  const write = (row) => state().highlights.set(row.id, { ...row, sequence: ++state().lastHighlight });
  const sourceOf = ({ sourceId }) => state().sources.find(({ id }) => id === sourceId);
  const rows = () => [...state().highlights.values()].filter(sourceOf);
  const rowOf = (id) => [state().highlights.get(id)].find((row) => row && sourceOf(row));
  return {
    put: (highlight) => write({ id: highlight.id, sourceId: highlight.sourceId, highlight }),
    remove: (id) => rowOf(id) && write({ id, sourceId: rowOf(id).sourceId }),
    get: (id) => rowOf(id)?.highlight,
    wasEverPut: (id) => rowOf(id) !== undefined,
    changes(ownerId, after) {
      const changed = rows()
        .filter((row) => row.sequence > after && [row.sourceId, sourceOf(row).projectId].includes(ownerId))
        .toSorted((a, b) => a.sequence - b.sequence);
      return {
        sequence: changed.at(-1)?.sequence ?? after,
        put: changed.flatMap(({ highlight }) => highlight ?? []),
        removed: changed.flatMap(({ id, highlight }) => (highlight ? [] : id)),
      };
    },
    countUnreadable: () => 0,
  };
}
