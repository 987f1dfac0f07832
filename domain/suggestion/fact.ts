import { z } from "zod";
import { Id } from "../identity.ts";
import { Anchor } from "./anchor.ts";
import { Proposal, type Suggestion } from "./suggestion.ts";

export const Fact = z.discriminatedUnion("type", [
  z.object({ type: z.literal("proposed"), suggestionId: Id, documentId: Id, proposal: Proposal }),
  z.object({ type: z.literal("revised"), proposal: Proposal }),
  z.object({ type: z.literal("reanchored"), anchor: Anchor }),
  z.object({ type: z.literal("pinned"), isPinned: z.boolean() }),
  z.object({
    type: z.literal("accepted"),
    version: z.int(),
    model: z.string(),
    wording: z.string(),
    at: z.int(),
  }),
  z.object({ type: z.enum(["outdated", "dismissed", "retracted", "reopened"]) }),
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
      status: "open",
    };
  }
  if (!state) throw new Error(`A suggestion's history cannot begin with "${fact.type}".`);
  switch (fact.type) {
    case "revised":
      return { ...state, ...fact.proposal, version: state.version + 1, status: "open" };
    case "reanchored":
      return { ...state, anchor: fact.anchor, status: "open" };
    case "pinned":
      return { ...state, isPinned: fact.isPinned };
    case "accepted":
      return { ...state, status: "accepted", acceptance: { wording: fact.wording, at: fact.at } };
    case "reopened":
      return { ...state, status: "open" };
    default:
      return { ...state, status: fact.type };
  }
}
