import { ok, type Result } from "../../../domain/result.ts";
import type { Proposal } from "../../../domain/suggestion/suggestion.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";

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
