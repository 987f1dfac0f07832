import { ok, type Result } from "../../../domain/result.ts";
import type { Proposal } from "../../../domain/suggestion/suggestion.ts";
import type { NewId } from "../../async/clock.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { evidenceOperations } from "../../contracts/evidence.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Committer } from "../committer.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { Suggestions } from "../suggestion/suggestions.ts";
import { Checks } from "./checks.ts";
import { Claims } from "./claims.ts";

interface EvidencePorts {
  stores: Stores;
  committer: Committer;
  suggestions: Suggestions;
  analysis: Analysis;
  newId: NewId;
}

export function evidenceHandlers(ports: EvidencePorts): Handlers<typeof evidenceOperations> {
  const { stores, committer, suggestions, analysis, newId } = ports;
  const checks = new Checks(stores, suggestions, analysis, newId);
  const claims = new Claims(stores, committer, analysis, newId);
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

type Offer = StorageInput<"suggestion.propose"> | StorageInput<"suggestion.revise">;

/** Lets a proposal through only with every quotation verified, and in its source's own words. */
export const withVerifiedEvidence =
  <Command extends Offer, Output>(
    stores: Stores,
    analysis: Analysis,
    record: (command: Command) => Result<Output>,
  ) =>
  async (command: Command): Promise<Result<Output>> => {
    const verified = await verify(stores, analysis, command);
    return verified.ok ? record({ ...command, proposal: verified.value }) : verified;
  };

async function verify(stores: Stores, analysis: Analysis, offer: Offer): Promise<Result<Proposal>> {
  const { commandId, proposal } = offer;
  // A repeated command gets its first receipt, even if the source has gone since.
  if (proposal.evidence.length === 0 || stores.receipts.get(commandId)) return ok(proposal);
  const documentId =
    "documentId" in offer ? offer.documentId : stores.suggestions.get(offer.suggestionId)?.documentId;
  const projectId = stores.documents.get(documentId ?? "")?.projectId;
  if (!projectId) return NO_SUCH_DOCUMENT;
  const quotes = proposal.evidence.map(({ source, quote }) => ({ source, quote }));
  const evidence = await analysis.call("evidence.verify", { projectId, quotes });
  return evidence.ok ? ok({ ...proposal, evidence: evidence.value }) : evidence;
}
