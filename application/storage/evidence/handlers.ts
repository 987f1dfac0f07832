import { ok } from "../../../domain/result.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import type { evidenceOperations } from "../../contracts/evidence.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Suggestions } from "../suggestion/suggestions.ts";
import { runChecks } from "./checks.ts";
import type { Claims } from "./claims.ts";

export function evidenceHandlers(
  ports: StoragePorts,
  suggestions: Suggestions,
  claims: Claims,
): Handlers<typeof evidenceOperations> {
  const { stores, analysis } = ports;
  const checkRuns = new SerialQueue();
  const hasClaims = (projectId: string) =>
    stores.documents.list(projectId).some(({ id }) => stores.claims.hasAny(id));
  return {
    "claims.record": (input) => claims.record(input),
    // A cycle waits for this, and must not wait for the index when there is no claim to reopen.
    "claims.due": (input) => (hasClaims(input.projectId) ? analysis.call("claims.due", input) : ok([])),
    "claims.list": (input) => analysis.call("claims.list", input),
    "claims.coverage": (input) => analysis.call("claims.coverage", input),
    "evidence.search": (input) => analysis.call("evidence.search", input),
    "provenance.tally": (input) => analysis.call("provenance.tally", input),
    "provenance.marks": (input) => analysis.call("provenance.marks", input),
    "provenance.markAt": (input) => analysis.call("provenance.markAt", input),
    "checks.run": (input) => checkRuns.run(() => runChecks(ports, suggestions, input)),
  };
}
