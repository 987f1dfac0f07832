import { done, refuse, type Result } from "../result.ts";
import { evolve, type Fact } from "./fact.ts";
import { Proposal, type Suggestion } from "./suggestion.ts";

/** What the partner offered in a version of a suggestion, from the suggestion's history. */
export function proposalAt(facts: Fact[], version: number): Proposal | undefined {
  let state: Suggestion | undefined;
  for (const fact of facts)
    if ((state = evolve(state, fact)).version === version) return Proposal.parse(state);
  return undefined;
}

/** The partner may neither change nor withdraw what the writer has made their own. */
export function checkUnclaimed({ isPinned, rewording }: Suggestion): Result<null> {
  if (!isPinned && rewording === undefined) return done;
  return refuse(
    isPinned ? "pinned" : "reworded",
    `The writer has ${isPinned ? "pinned" : "reworded"} that suggestion, so it stays as it is. ` +
      "Create another if you have more to say.",
  );
}

/**
 * The writer has typed in the version that offered `seen`. An update or a retraction that crossed their
 * first keys on the way is taken back.
 */
export function reword(state: Suggestion, wording: string, seen: Proposal): Fact[] {
  if (state.status === "accepted" || state.status === "dismissed" || seen.kind !== "insert") return [];
  const isOvertaken = state.kind !== "insert" || state.replacement !== seen.replacement;
  const restored: Fact[] = isOvertaken ? [{ type: "revised", proposal: seen }] : [];
  return [...restored, { type: "reworded", wording }];
}
