import { z } from "zod";
import { Id } from "../identity.ts";
import { Entry } from "../library/project-lists.ts";
import { Anchor } from "../manuscript/anchor/anchor.ts";
import { keysOf } from "../manuscript/anchor/keys.ts";
import { Loss } from "../manuscript/anchor/tracking.ts";
import { Author } from "./author.ts";
import { Proposal, Suggestion } from "./suggestion.ts";

export const Fact = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("proposed"),
    suggestionId: Id,
    documentId: Id,
    proposal: Proposal,
    isQueued: z.boolean().optional(),
  }),
  /** It has come with its words from another document, whose facts may be deleted, so all of it is here. */
  z.object({ type: z.literal("arrived"), suggestion: Suggestion }),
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
  z.object({ type: z.enum(["retracted", "reopened", "released", "moved"]) }),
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
  if (fact.type === "arrived") return fact.suggestion;
  if (!state) throw new Error(`A suggestion's history cannot begin with "${fact.type}".`);
  switch (fact.type) {
    case "revised": {
      const revised = { ...state, ...fact.proposal, version: state.version + 1 };
      return { ...revised, loss: undefined, movedFrom: undefined, status: "open" };
    }
    case "reanchored":
      return { ...state, anchor: fact.anchor, loss: undefined, status: "open" };
    case "outdated":
      return withStatus({ ...state, anchor: fact.anchor ?? state.anchor, loss: fact.loss }, true);
    case "reworded": {
      const rewording = fact.wording === state.replacement ? undefined : fact.wording;
      return withStatus({ ...state, rewording }, withLoss(state).loss !== undefined);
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
    case "moved":
      return { ...state, status: fact.type };
  }
}

/** Facts of format 1 say that the words are gone, and no more. */
export const withLoss = (state: Suggestion): Suggestion =>
  state.status === "outdated" && !state.loss ? { ...state, loss: { twinsIn: [] } } : state;

export const isSettled = ({ status }: Suggestion): boolean => status !== "open" && status !== "outdated";

/** A settled suggestion does not follow the text. */
export const suggestionKeys = (state: Suggestion): string[] =>
  isSettled(state) ? [] : keysOf(withLoss(state));

const withStatus = (state: Suggestion, hasLostWords: boolean): Suggestion => ({
  ...state,
  status: hasLostWords && state.rewording === undefined ? "outdated" : "open",
});
