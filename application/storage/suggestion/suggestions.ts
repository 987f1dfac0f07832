import { partsOf } from "../../../domain/manuscript/anchor/anchor.ts";
import { followSave } from "../../../domain/manuscript/anchor/following.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import { passagesOf, type Passage } from "../../../domain/manuscript/document/passage.ts";
import { ok, type Result } from "../../../domain/result.ts";
import { decide, pin, propose, relocate, retract, revise } from "../../../domain/suggestion/decide.ts";
import { evolve, isSettled, withLoss, type Fact } from "../../../domain/suggestion/fact.ts";
import { dueForRelease } from "../../../domain/suggestion/queue.ts";
import { checkNovelty } from "../../../domain/suggestion/repetition.ts";
import type { Decision, Proposal, Suggestion } from "../../../domain/suggestion/suggestion.ts";
import type { NewId } from "../../async/clock.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Commit, Committer } from "../committer.ts";
import { changeList } from "../library/lists.ts";
import { saveOf, type Follower, type Save } from "../manuscript/followers.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT, NO_SUCH_SUGGESTION } from "../refusals.ts";
import { checkpointIfDue } from "./checkpoints.ts";
import { openSuggestionsIn } from "./open-suggestions.ts";

const REMEMBERED_DISMISSALS = 5_000;

export class Suggestions implements Follower {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly newId: NewId,
  ) {}

  propose({ commandId, documentId, proposal, readRevision, isQueued }: StorageInput<"suggestion.propose">) {
    return this.committer.once(commandId, (commit) => {
      const document = this.stores.documents.get(documentId);
      if (!document) return NO_SUCH_DOCUMENT;
      const others = this.#standing(documentId, [proposal]);
      const identity = { suggestionId: this.newId(), documentId, ...(isQueued && { isQueued }) };
      const fact = propose(identity, proposal, { ...this.#sighting(documentId, readRevision), others });
      return fact.ok ? ok(this.#record(commit, document, undefined, fact.value)) : fact;
    });
  }

  /** In one commit, leaving out those that are refused. Gives the number made. */
  proposeAll(documentId: string, proposals: Proposal[], readRevision: number): number {
    return this.committer.run((commit) => {
      const document = this.stores.documents.get(documentId);
      if (!document) return 0;
      const setting = {
        ...this.#sighting(documentId, readRevision),
        others: this.#standing(documentId, proposals),
      };
      return proposals.filter((proposal) => {
        const fact = propose({ suggestionId: this.newId(), documentId }, proposal, setting);
        if (fact.ok) setting.others.push(this.#record(commit, document, undefined, fact.value));
        return fact.ok;
      }).length;
    });
  }

  /** In one commit, leaving those that cannot be retracted. */
  retractAll(suggestions: Pick<Suggestion, "id">[], readRevision: number): void {
    this.committer.run((commit) => {
      for (const { id } of suggestions)
        this.#apply(commit, id, (state) => retract(state, this.#sighting(state.documentId, readRevision)));
    });
  }

  revise({ commandId, suggestionId, proposal, readRevision }: StorageInput<"suggestion.revise">) {
    return this.#mutate(commandId, suggestionId, (state) =>
      revise(state, proposal, {
        ...this.#sighting(state.documentId, readRevision),
        others: this.#standing(state.documentId, [proposal]).filter(({ id }) => id !== suggestionId),
      }),
    );
  }

  retract({ commandId, suggestionId, readRevision }: StorageInput<"suggestion.retract">) {
    return this.#mutate(commandId, suggestionId, (state) =>
      retract(state, this.#sighting(state.documentId, readRevision)),
    );
  }

  pin({ suggestionId, isPinned }: StorageInput<"suggestion.pin">) {
    return this.#mutate(this.newId(), suggestionId, (state) => pin(state, isPinned));
  }

  /** Those of the proposals that storage would take, were they made now. */
  novel(documentId: string, proposals: Proposal[]): Proposal[] {
    const others = proposals.length > 0 ? this.#standing(documentId, proposals) : [];
    const byBlock = Map.groupBy(others, ({ anchor }) => anchor.blockId);
    return proposals.filter((proposal) => {
      const { blockId } = proposal.anchor;
      return checkNovelty(proposal, this.#passagesOf(documentId, blockId), byBlock.get(blockId) ?? []).ok;
    });
  }

  /** Shows as many of the project's queued suggestions as there is room for, the oldest of each document first. */
  release(projectId: string, limit: number): void {
    const due = dueForRelease(openSuggestionsIn(this.stores, projectId), limit);
    if (due.length === 0) return;
    this.committer.run((commit) => {
      for (const state of due) this.#record(commit, { projectId }, state, { type: "released" });
    });
  }

  /** A decision that comes too late is dropped: it must never cost the writer the text that it travels with. */
  recordDecision(commit: Commit, document: Document, decision: Decision): void {
    const { suggestions, lists } = this.stores;
    const before = suggestions.get(decision.suggestionId);
    if (before?.documentId !== document.id) return;
    const facts = decide(before, decision, {
      at: commit.at,
      houseRules: () => lists.read(document.projectId, "houseRules"),
      facts: () => suggestions.facts(before.id),
    });
    const after = facts.reduce((state, fact) => this.#record(commit, document, state, fact), before);
    if (after.houseRule === before.houseRule) return;
    const [added, removed] = [after, before].map(({ houseRule }) => (houseRule ? [houseRule] : []));
    changeList(lists, document.projectId, "houseRules", added!, removed);
  }

  follow(commit: Commit, save: Save, keys: string[]): void {
    this.#follow(commit, save, this.stores.suggestions.filedUnder(keys));
  }

  /** A settled suggestion does not follow the text, so one that a decision has opened again catches up. */
  catchUp(commit: Commit, document: Document, { type, suggestionId }: Decision): void {
    const state =
      type === "reopen" || type === "reword" ? this.stores.suggestions.get(suggestionId) : undefined;
    if (state?.documentId !== document.id || state.loss || isSettled(state)) return;
    const blockIds = new Set(partsOf(state.anchor).map(({ blockId }) => blockId));
    const text = [...blockIds].flatMap((blockId) => this.#passagesOf(document.id, blockId));
    this.#follow(commit, saveOf(this.stores, document, { blockIds, before: text, after: text }), [state]);
  }

  #follow(commit: Commit, save: Save, states: Suggestion[]): void {
    for (const [state, place] of followSave(states.map(withLoss), save))
      relocate(state, place).reduce((last, fact) => this.#record(commit, save, last, fact), state);
  }

  #sighting(documentId: string, readRevision: number) {
    return { blockOf: (blockId: string) => this.stores.blocks.get(documentId, blockId), readRevision };
  }

  #passagesOf(documentId: string, blockId: string): Passage[] {
    const version = this.stores.blocks.get(documentId, blockId);
    return version ? passagesOf(version.block) : [];
  }

  /** The points that these proposals must not make again. An open one can only be repeated in its own block. */
  #standing(documentId: string, proposals: Proposal[]): Suggestion[] {
    const { suggestions } = this.stores;
    return [
      ...suggestions
        .filedUnder(proposals.map(({ anchor }) => anchor.blockId))
        .filter((each) => each.documentId === documentId && each.status === "open"),
      ...suggestions.list(documentId, "dismissed", REMEMBERED_DISMISSALS),
    ];
  }

  #mutate(commandId: string, suggestionId: string, rule: (state: Suggestion) => Result<Fact>) {
    return this.committer.once(commandId, (commit) => this.#apply(commit, suggestionId, rule));
  }

  #apply(commit: Commit, suggestionId: string, rule: (state: Suggestion) => Result<Fact>) {
    const state = this.stores.suggestions.get(suggestionId);
    const document = state && this.stores.documents.get(state.documentId);
    if (!document) return NO_SUCH_SUGGESTION;
    const fact = rule(state);
    return fact.ok ? ok(this.#record(commit, document, state, fact.value)) : fact;
  }

  #record(
    commit: Commit,
    { projectId }: Pick<Document, "projectId">,
    state: Suggestion | undefined,
    fact: Fact,
  ): Suggestion {
    const suggestion = evolve(state, fact);
    this.stores.suggestions.append(fact, suggestion, commit.at);
    checkpointIfDue(this.stores, suggestion.documentId);
    if (fact.type !== "moved") commit.publish(projectId, { type: "suggestion.changed", suggestion });
    return suggestion;
  }
}
