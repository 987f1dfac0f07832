import { keysOf } from "../../domain/manuscript/anchor/keys.ts";

/** Over a map that the caller owns, so that a failed transaction can put it back. */
export const memoryClaims = (claims) => ({
  put: (claim) => claims().set(claim.id, claim),
  remove: (id) => claims().delete(id),
  hasAny: (documentId) =>
    claims()
      .values()
      .some((each) => each.documentId === documentId),
  list: (documentId) => [...claims().values()].filter((each) => each.documentId === documentId),
  filedUnder: (keys) =>
    [...claims().values()].filter((each) => keysOf(each).some((key) => keys.includes(key))),
});
