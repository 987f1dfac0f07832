import { citedOf } from "../../../domain/evidence/evidence.ts";
import { inContext } from "../../../domain/manuscript/anchor/anchor.ts";
import { ok, type Result } from "../../../domain/result.ts";
import { countAgainstLimit } from "../../../domain/suggestion/queue.ts";
import type { Proposal } from "../../../domain/suggestion/suggestion.ts";
import type { suggestionOperations } from "../../contracts/suggestion.ts";
import type { Handlers } from "../../rpc/contract.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { authorshipHandlers } from "./authorship.ts";
import { openSuggestionsIn } from "./open-suggestions.ts";
import type { Suggestions } from "./suggestions.ts";

/** Lets a proposal through only with every quotation verified, and in its source's own words. */
async function verified(
  { stores, analysis }: StoragePorts,
  { commandId, proposal }: { commandId: string; proposal: Proposal },
  documentId = "",
): Promise<Result<Proposal>> {
  // A repeated command gets its first receipt, even if the source has gone since.
  if (proposal.evidence.length === 0 || stores.receipts.get(commandId)) return ok(proposal);
  const projectId = stores.documents.get(documentId)?.projectId;
  if (!projectId) return NO_SUCH_DOCUMENT;
  const quotes = proposal.evidence.map(citedOf);
  const evidence = await analysis.call("evidence.verify", {
    projectId,
    quotes,
    about: inContext(proposal.anchor),
  });
  return evidence.ok ? ok({ ...proposal, evidence: evidence.value }) : evidence;
}

export function suggestionHandlers(
  ports: StoragePorts,
  suggestions: Suggestions,
): Handlers<typeof suggestionOperations> {
  const { stores } = ports;
  return {
    "suggestion.list": ({ projectId }) => ok(openSuggestionsIn(stores, projectId)),
    "suggestion.count": ({ projectId }) => {
      const open = openSuggestionsIn(stores, projectId);
      return ok({ shown: open.suggestions.length, againstLimit: countAgainstLimit(open) });
    },
    "suggestion.propose": async (input) => {
      const proposal = await verified(ports, input, input.documentId);
      return proposal.ok ? suggestions.propose({ ...input, proposal: proposal.value }) : proposal;
    },
    "suggestion.revise": async (input) => {
      const proposal = await verified(ports, input, stores.suggestions.get(input.suggestionId)?.documentId);
      return proposal.ok ? suggestions.revise({ ...input, proposal: proposal.value }) : proposal;
    },
    "suggestion.retract": (input) => suggestions.retract(input),
    "suggestion.pin": (input) => suggestions.pin(input),
    ...authorshipHandlers(ports),
  };
}
