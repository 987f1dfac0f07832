import { z } from "zod";
import { Id } from "../identity.ts";
import { Entry } from "../library/project-lists.ts";
import { Anchor } from "../manuscript/anchor/anchor.ts";
import { Loss } from "../manuscript/anchor/tracking.ts";
import { Author } from "./author.ts";
import { Proposal, type Suggestion } from "./suggestion.ts";

export const Fact = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("proposed"),
    suggestionId: Id,
    documentId: Id,
    proposal: Proposal,
    isQueued: z.boolean().optional(),
  }),
  z.object({ type: z.literal("revised"), proposal: Proposal }),
  z.object({ type: z.literal("reanchored"), anchor: Anchor }),
  z.object({ type: z.literal("pinned"), isPinned: z.boolean() }),
  z.object({
    type: z.literal("accepted"),
    version: z.int(),
    author: Author,
    wording: z.string(),
    at: z.int(),
  }),
  z.object({ type: z.literal("reworded"), wording: z.string() }),
  z.object({ type: z.literal("outdated"), anchor: Anchor.optional(), loss: Loss.optional() }),
  z.object({ type: z.literal("dismissed"), houseRule: Entry.optional() }),
  z.object({ type: z.enum(["retracted", "reopened", "released"]) }),
]);
export type Fact = z.infer<typeof Fact>;

/** Never refuses, so that old history replays under new rules. */
export function evolve(state: Suggestion | undefined, fact: Fact): Suggestion {
  if (fact.type === "proposed") {
    return {
      ...fact.proposal,
      id: fact.suggestionId,
      documentId: fact.documentId,
      version: 1,
      isQueued: fact.isQueued,
      status: "open",
    };
  }
  if (!state) throw new Error(`A suggestion's history cannot begin with "${fact.type}".`);
  switch (fact.type) {
    case "revised":
      return { ...state, ...fact.proposal, version: state.version + 1, loss: undefined, status: "open" };
    case "reanchored":
      return { ...state, anchor: fact.anchor, loss: undefined, status: "open" };
    case "outdated":
      return withStatus({ ...state, anchor: fact.anchor ?? state.anchor, loss: fact.loss }, true);
    case "reworded": {
      const rewording = fact.wording === state.replacement ? undefined : fact.wording;
      return withStatus({ ...state, rewording }, isLost(state));
    }
    case "released":
      return { ...state, isQueued: undefined };
    case "pinned":
      return { ...state, isPinned: fact.isPinned };
    case "accepted":
      return { ...state, status: "accepted", acceptance: { wording: fact.wording, at: fact.at } };
    case "reopened":
      return { ...state, loss: undefined, houseRule: undefined, status: "open" };
    case "dismissed":
      return { ...state, houseRule: fact.houseRule, status: "dismissed" };
    case "retracted":
      return { ...state, status: "retracted" };
  }
}

/** Facts of format 1 say that the words are gone, and no more. */
export const isLost = ({ loss, status }: Suggestion): boolean => loss !== undefined || status === "outdated";

const withStatus = (state: Suggestion, hasLostWords: boolean): Suggestion => ({
  ...state,
  status: hasLostWords && state.rewording === undefined ? "outdated" : "open",
});
