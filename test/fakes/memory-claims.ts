/** Over a map that the caller owns, so that a failed transaction can put it back. */
export const memoryClaims = (claims) => ({
  add: (claim) => claims().set(claim.id, claim),
  remove: (id) => claims().delete(id),
  hasAny: (documentId) =>
    claims()
      .values()
      .some((each) => each.documentId === documentId),
  list: (documentId, blockId) =>
    [...claims().values()].filter(
      (each) => each.documentId === documentId && (blockId ?? each.blockId) === each.blockId,
    ),
});
