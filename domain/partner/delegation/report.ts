import { clipToTokens } from "../../manuscript/text/tokens.ts";
import { ok, refuse, type Result } from "../../result.ts";

/** What a subagent said last, or why it has nothing to say. */
export interface SubagentReport {
  agent: string;
  outcome: Result<string>;
}

export function fitted(text: string, maxTokens: number): string {
  const shown = clipToTokens(text, maxTokens);
  return shown === text ? text : `${shown}… (cut to fit)`;
}

/** The reports as one tool result, in the order asked. Of a chain that succeeded, only the last matters. */
export function describeReports(
  reports: SubagentReport[],
  isChain: boolean,
  maxTokens: number,
): Result<string> {
  const successes = reports.filter(({ outcome }) => outcome.ok).length;
  const last = reports.at(-1)?.outcome;
  if (last?.ok && (isChain || reports.length === 1)) return ok(fitted(last.value, maxTokens));
  const text = [
    isChain ? `The chain stopped at step ${reports.length}.` : `${successes} of ${reports.length} succeeded.`,
    ...reports.map(({ agent, outcome }, index) =>
      outcome.ok
        ? `## ${index + 1}. ${agent}\n${fitted(outcome.value, maxTokens / successes)}`
        : `## ${index + 1}. ${agent} failed\n${outcome.message}`,
    ),
  ].join("\n\n");
  return isChain || successes === 0 ? refuse("delegation-failed", text) : ok(text);
}
