import { tidy } from "../library/project-lists.ts";
import { sameAnchor } from "../manuscript/anchor/anchor.ts";
import type { Anchored } from "../manuscript/anchor/following.ts";
import { confirmAnchor, isStale, STALE, type Sighting } from "../manuscript/anchor/staleness.ts";
import { passagesOf } from "../manuscript/document/passage.ts";
import { ok, refuse, type Result } from "../result.ts";
import { evolve, isSettled, type Fact } from "./fact.ts";
import { cautionedIfRecognised } from "./recognised-evidence.ts";
import { checkNovelty } from "./repetition.ts";
import { checkUnclaimed, proposalAt, reword } from "./rewording.ts";
import type { Decision, Proposal, Suggestion } from "./suggestion.ts";

/** A sighting, with the other open and dismissed suggestions of the document. */
type Setting = Sighting & { others: Suggestion[] };

const IN_FOOTNOTE = refuse(
  "in-footnote",
  "That suggestion corrects a footnote, which you cannot. Leave it be.",
);

const settled = ({ status }: Suggestion) =>
  refuse("already-settled", `That suggestion is already ${status}. Leave it be.`);

/** The proposal, with the context that its words have now. */
function checkProposal(proposal: Proposal, sighting: Setting): Result<Proposal> {
  const { kind, anchor, replacement } = proposal;
  const confirmed = confirmAnchor(anchor, sighting);
  if (!confirmed.ok) return confirmed;
  if (kind === "edit" && anchor.rest)
    return refuse("spans-paragraphs", "An edit stays within one paragraph.");
  if (kind === "edit" && replacement === (proposal.footnoteQuote ?? anchor.quote)) {
    return refuse(
      "no-change",
      "The replacement is the same as the quote. Change it, or leave a note instead.",
    );
  }
  if (kind === "insert" && !replacement.trim()) {
    return refuse("no-wording", "An insert needs the new text in replacement.");
  }
  const cautioned = cautionedIfRecognised(proposal);
  const novel = checkNovelty(cautioned, passagesOf(sighting.blockOf(anchor.blockId)!.block), sighting.others);
  return novel.ok ? ok({ ...cautioned, anchor: confirmed.value }) : novel;
}

export function propose(
  identity: { suggestionId: string; documentId: string; isQueued?: boolean | undefined },
  proposal: Proposal,
  sighting: Setting,
): Result<Fact> {
  const checked = checkProposal(proposal, sighting);
  return checked.ok ? ok({ type: "proposed", ...identity, proposal: checked.value }) : checked;
}

export function revise(state: Suggestion, proposal: Proposal, sighting: Setting): Result<Fact> {
  if (isSettled(state)) return settled(state);
  if (state.footnoteQuote !== undefined) return IN_FOOTNOTE;
  const unclaimed = checkUnclaimed(state);
  if (!unclaimed.ok) return unclaimed;
  const checked = checkProposal(proposal, sighting);
  return checked.ok ? ok({ type: "revised", proposal: checked.value }) : checked;
}

export function retract(state: Suggestion, sighting: Sighting): Result<Fact> {
  if (isSettled(state)) return settled(state);
  const unclaimed = checkUnclaimed(state);
  if (!unclaimed.ok) return unclaimed;
  return state.status === "open" && isStale(state.anchor, sighting) ? STALE : ok({ type: "retracted" });
}

export const pin = (state: Suggestion, isPinned: boolean): Result<Fact> =>
  isSettled(state) ? settled(state) : ok({ type: "pinned", isPinned });

/** What storage knows at a decision, besides the suggestion. */
export interface Circumstances {
  at: number;
  houseRules(): string[];
  facts(): Fact[];
}

/** No facts where the decision has come too late. */
export function decide(state: Suggestion, decision: Decision, known: Circumstances): Fact[] {
  switch (decision.type) {
    case "accept": {
      // A retraction may cross an accept in flight. The wording is in the text, so the record must say so.
      if (isSettled(state) && state.status !== "retracted") return [];
      const { version, wording } = decision;
      return [{ type: "accepted", version, author: state.author, wording, at: known.at }];
    }
    case "dismiss": {
      if (isSettled(state)) return [];
      const [rule] = tidy([decision.reason ?? ""]);
      return [
        { type: "dismissed", houseRule: rule && !known.houseRules().includes(rule) ? rule : undefined },
      ];
    }
    case "reopen": {
      if (state.status !== "accepted" && state.status !== "dismissed") return [];
      const { anchor } = decision;
      const hasMoved = anchor && !sameAnchor(anchor, state.anchor);
      return hasMoved ? [{ type: "reopened" }, { type: "reanchored", anchor }] : [{ type: "reopened" }];
    }
    case "reword": {
      const seen = decision.version === state.version ? state : proposalAt(known.facts(), decision.version);
      return seen ? reword(state, decision.wording, seen) : [];
    }
  }
}

/** The facts that take a suggestion to the new place of its words. A move leaves one in each document. */
export function relocate(state: Suggestion, place: Anchored): Fact[] {
  const { documentId, anchor, loss } = place;
  if (loss) return [{ type: "outdated", anchor, loss }];
  const found: Fact = { type: "reanchored", anchor };
  if (documentId === state.documentId) return [found];
  return [{ type: "moved" }, { type: "arrived", suggestion: { ...evolve(state, found), ...place } }];
}
