import { ok } from "../../../domain/result.ts";
import { countAgainstLimit } from "../../../domain/suggestion/queue.ts";
import type { suggestionOperations } from "../../contracts/suggestion.ts";
import type { Handlers } from "../../rpc/contract.ts";
import { withVerifiedEvidence } from "../evidence/verified-evidence.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { authorshipHandlers } from "./authorship.ts";
import { openSuggestionsIn } from "./open-suggestions.ts";
import type { Suggestions } from "./suggestions.ts";

export function suggestionHandlers(
  ports: StoragePorts,
  suggestions: Suggestions,
): Handlers<typeof suggestionOperations> {
  const { stores, analysis } = ports;
  return {
    "suggestion.list": ({ projectId }) => ok(openSuggestionsIn(stores, projectId)),
    "suggestion.count": ({ projectId }) => {
      const open = openSuggestionsIn(stores, projectId);
      return ok({ shown: open.suggestions.length, againstLimit: countAgainstLimit(open) });
    },
    "suggestion.propose": withVerifiedEvidence(stores, analysis, (input) => suggestions.propose(input)),
    "suggestion.revise": withVerifiedEvidence(stores, analysis, (input) => suggestions.revise(input)),
    "suggestion.retract": (input) => suggestions.retract(input),
    "suggestion.pin": (input) => suggestions.pin(input),
    ...authorshipHandlers(ports),
  };
}
