import { ok } from "../../../domain/result.ts";
import type { evidenceOperations } from "../../contracts/evidence.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Suggestions } from "../suggestion/suggestions.ts";
import { Checks } from "./checks.ts";
import type { Claims } from "./claims.ts";

export function evidenceHandlers(
  { stores, analysis, newId }: StoragePorts,
  suggestions: Suggestions,
  claims: Claims,
): Handlers<typeof evidenceOperations> {
  const checks = new Checks(stores, suggestions, analysis, newId);
  const hasClaims = (projectId: string) =>
    stores.documents.list(projectId).some(({ id }) => stores.claims.hasAny(id));
  return {
    "claims.record": (input) => claims.record(input),
    // A cycle waits for this, and must not wait for the index when there is no claim to reopen.
    "claims.due": (input) => (hasClaims(input.projectId) ? analysis.call("claims.due", input) : ok([])),
    "claims.list": (input) => analysis.call("claims.list", input),
    "claims.coverage": (input) => analysis.call("claims.coverage", input),
    "evidence.search": (input) => analysis.call("evidence.search", input),
    "checks.run": (input) => checks.run(input),
  };
}
