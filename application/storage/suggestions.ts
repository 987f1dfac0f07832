import type { Document } from "../../domain/document/document.ts";
import { ok, type Result } from "../../domain/result.ts";
import {
  decide,
  pin,
  propose,
  retract,
  revise,
  track,
  type TextChange,
} from "../../domain/suggestion/decide.ts";
import { evolve, type Fact } from "../../domain/suggestion/fact.ts";
import type { Decision, Suggestion } from "../../domain/suggestion/suggestion.ts";
import type { NewId } from "../clock.ts";
import type { StorageInput } from "../contracts/storage.ts";
import { checkpointIfDue } from "./checkpoints.ts";
import type { Commit, Committer } from "./committer.ts";
import { changeList } from "./lists.ts";
import type { Stores } from "./ports.ts";
import { NO_SUCH_DOCUMENT, NO_SUCH_SUGGESTION } from "./refusals.ts";

/** How many outdated suggestions each save still looks for, in case an undo or a paste restores them. */
const RECOVERABLE_SUGGESTIONS = 30;
const REMEMBERED_DISMISSALS = 5_000;

export class Suggestions {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly newId: NewId,
  ) {}

  propose({ commandId, documentId, proposal, readAt }: StorageInput<"suggestion.propose">) {
    return this.committer.once(commandId, (commit) => {
      const document = this.stores.documents.get(documentId);
      if (!document) return NO_SUCH_DOCUMENT;
      const block = this.stores.blocks.get(documentId, proposal.anchor.blockId);
      const others = this.#standing(documentId);
      const fact = propose({ suggestionId: this.newId(), documentId }, proposal, { block, readAt, others });
      return fact.ok ? ok(this.#record(commit, document, undefined, fact.value)) : fact;
    });
  }

  revise({ commandId, suggestionId, proposal, readAt }: StorageInput<"suggestion.revise">) {
    return this.#mutate(commandId, suggestionId, (state) =>
      revise(state, proposal, {
        block: this.stores.blocks.get(state.documentId, proposal.anchor.blockId),
        readAt,
        others: this.#standing(state.documentId).filter(({ id }) => id !== suggestionId),
      }),
    );
  }

  retract({ commandId, suggestionId, readAt }: StorageInput<"suggestion.retract">) {
    return this.#mutate(commandId, suggestionId, (state) =>
      retract(state, { block: this.stores.blocks.get(state.documentId, state.anchor.blockId), readAt }),
    );
  }

  pin({ suggestionId, isPinned }: StorageInput<"suggestion.pin">) {
    return this.#mutate(this.newId(), suggestionId, (state) => pin(state, isPinned));
  }

  /** A refused decision is dropped: it must never cost the writer the text that it travels with. */
  recordDecision(commit: Commit, document: Document, decision: Decision): void {
    const state = this.stores.suggestions.get(decision.suggestionId);
    if (state?.documentId !== document.id) return;
    const fact = decide(state, decision, commit.at);
    if (!fact.ok) return;
    this.#record(commit, document, state, fact.value);
    if (decision.type === "dismiss" && decision.reason) {
      changeList(this.stores.lists, document.projectId, "houseRules", [decision.reason]);
    }
  }

  followText(commit: Commit, document: Document, change: TextChange): void {
    const open = this.stores.suggestions.list(document.id, "open");
    const outdated = this.stores.suggestions.list(document.id, "outdated", RECOVERABLE_SUGGESTIONS);
    for (const state of [...open, ...outdated]) {
      const fact = track(state, change);
      if (fact) this.#record(commit, document, state, fact);
    }
  }

  /** The points that must not be made again. */
  #standing(documentId: string): Suggestion[] {
    const { suggestions } = this.stores;
    return [
      ...suggestions.list(documentId, "open"),
      ...suggestions.list(documentId, "dismissed", REMEMBERED_DISMISSALS),
    ];
  }

  #mutate(commandId: string, suggestionId: string, rule: (state: Suggestion) => Result<Fact>) {
    return this.committer.once(commandId, (commit) => {
      const state = this.stores.suggestions.get(suggestionId);
      const document = state && this.stores.documents.get(state.documentId);
      if (!document) return NO_SUCH_SUGGESTION;
      const fact = rule(state);
      return fact.ok ? ok(this.#record(commit, document, state, fact.value)) : fact;
    });
  }

  #record(commit: Commit, { projectId }: Document, state: Suggestion | undefined, fact: Fact): Suggestion {
    const suggestion = evolve(state, fact);
    this.stores.suggestions.append(fact, suggestion, commit.at);
    checkpointIfDue(this.stores, suggestion.documentId);
    commit.publish(projectId, { type: "suggestion.changed", suggestion });
    return suggestion;
  }
}
