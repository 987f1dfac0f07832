import type { BlockVersion } from "../document/changes.ts";
import { passagesOf, type Passage } from "../document/passage.ts";
import { ok, refuse, type Result } from "../result.ts";
import { follow, locate, recognise, sameAnchor } from "./anchor.ts";
import type { Fact } from "./fact.ts";
import { checkNovelty } from "./repetition.ts";
import type { Decision, Proposal, Suggestion } from "./suggestion.ts";

/** The anchored block as it is now (if it still exists), and the revision at which the partner read it. */
export interface Sighting {
  block: BlockVersion | undefined;
  readAt: number;
}

/** A sighting, with the other open and dismissed suggestions of the document. */
type Setting = Sighting & { others: Suggestion[] };

const STALE = refuse(
  "stale",
  "The writer has changed that passage since you read it. Leave it: it will be offered to you again.",
);

const PINNED = refuse(
  "pinned",
  "The writer has pinned that suggestion, so it stays as it is. Create another if you have more to say.",
);

const isStale = ({ block, readAt }: Sighting): boolean =>
  !block || block.changedAt > Math.max(readAt, block.reviewedAt);

const isSettled = ({ status }: Suggestion): boolean => status !== "open" && status !== "outdated";

const settled = ({ status }: Suggestion) =>
  refuse("already-settled", `That suggestion is already ${status}. Leave it be.`);

function checkProposal(proposal: Proposal, sighting: Setting): Result<null> {
  const { kind, anchor, replacement } = proposal;
  const passages = sighting.block ? passagesOf(sighting.block.block) : [];
  if (isStale(sighting) || !locate(anchor, passages)) return STALE;
  if (kind === "edit" && replacement === anchor.quote) {
    return refuse(
      "no-change",
      "The replacement is the same as the quote. Change it, or leave a note instead.",
    );
  }
  if (kind === "insert" && !replacement.trim()) {
    return refuse("no-wording", "An insert needs the new text in replacement.");
  }
  return checkNovelty(proposal, passages, sighting.others);
}

export function propose(
  identity: { suggestionId: string; documentId: string },
  proposal: Proposal,
  sighting: Setting,
): Result<Fact> {
  const checked = checkProposal(proposal, sighting);
  return checked.ok ? ok({ type: "proposed", ...identity, proposal }) : checked;
}

export function revise(state: Suggestion, proposal: Proposal, sighting: Setting): Result<Fact> {
  if (isSettled(state)) return settled(state);
  if (state.isPinned) return PINNED;
  const checked = checkProposal(proposal, sighting);
  return checked.ok ? ok({ type: "revised", proposal }) : checked;
}

export function retract(state: Suggestion, sighting: Sighting): Result<Fact> {
  if (isSettled(state)) return settled(state);
  if (state.isPinned) return PINNED;
  return state.status === "open" && isStale(sighting) ? STALE : ok({ type: "retracted" });
}

export const pin = (state: Suggestion, isPinned: boolean): Result<Fact> =>
  isSettled(state) ? settled(state) : ok({ type: "pinned", isPinned });

export function decide(state: Suggestion, decision: Decision, at: number): Result<Fact> {
  switch (decision.type) {
    case "accept": {
      // A retraction may cross an accept in flight. The wording is in the text, so the record must say so.
      if (isSettled(state) && state.status !== "retracted") return settled(state);
      return ok({
        type: "accepted",
        version: decision.version,
        model: state.model,
        wording: decision.wording,
        at,
      });
    }
    case "dismiss":
      return isSettled(state) ? settled(state) : ok({ type: "dismissed" });
    case "reopen":
      return state.status === "accepted"
        ? ok({ type: "reopened" })
        : refuse("not-accepted", "Only an accepted suggestion can be reopened.");
  }
}

/** The blocks that one save touched, with their text on either side of it. */
export interface TextChange {
  blockIds: ReadonlySet<string>;
  before: Passage[];
  after: Passage[];
}

/** What a change of text means for a suggestion, if anything. */
export function track(state: Suggestion, change: TextChange): Fact | undefined {
  if (state.status === "outdated") {
    const anchor = recognise(state.anchor, change.after)?.anchor;
    return anchor && { type: "reanchored", anchor };
  }
  if (state.status !== "open" || !change.blockIds.has(state.anchor.blockId)) return undefined;
  const anchor = follow(state.anchor, change.before, change.after);
  if (!anchor) return { type: "outdated" };
  return sameAnchor(anchor, state.anchor) ? undefined : { type: "reanchored", anchor };
}
