import { z } from "zod";
import { SourceQuote } from "../../../domain/evidence/evidence.ts";
import { quoteOf, type Anchor } from "../../../domain/manuscript/anchor/anchor.ts";
import { handleOf } from "../../../domain/partner/reading/page.ts";
import type { ReadingRecord } from "../../../domain/partner/reading/reading-record.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { MAX_WORDING_CHARACTERS, Proposal, type Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { withoutReasoning, wordingFor } from "../../../domain/suggestion/wording.ts";
import type { NewId } from "../../async/clock.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

const Fields = z.object({
  kind: Proposal.shape.kind,
  quote: z.string().min(1).max(MAX_WORDING_CHARACTERS),
  title: Proposal.shape.title,
  body: Proposal.shape.body.optional(),
  replacement: Proposal.shape.replacement.optional(),
  evidence: z.array(SourceQuote).max(8).optional(),
  blockId: z.string().optional(),
});
/** Without descriptions, which would be sent twice with every request. */
export const RemarkChanges = Fields.partial();

/** A suggestion in the model's own words, before it is anchored. */
export const Remark = Fields.extend({
  quote: Fields.shape.quote.describe("Exact words from one paragraph."),
  replacement: Fields.shape.replacement.describe(
    "For an edit, plain text in place of the whole quote. For an insert, Markdown to follow it.",
  ),
  blockId: Fields.shape.blockId.describe("The id or label before it, if the quote is not unique."),
});
type Remark = z.infer<typeof Remark>;

/** Turns what the model says into suggestion commands, each with the revision at which it read the text. */
export class Suggester {
  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly record: ReadingRecord,
    private readonly modelName: () => string,
    private readonly newId: NewId,
  ) {}

  async create(remark: Remark, isQueued: boolean): Promise<Result<string>> {
    const found = this.record.anchor(remark.quote, remark.blockId);
    if (!found.ok) return found;
    const { anchor, documentId } = found.value;
    const proposal = this.#proposal(remark, anchor);
    if (!proposal.ok) return proposal;
    const command = { ...this.#mutationOf(anchor), documentId, proposal: proposal.value, isQueued };
    return confirm("Created", await this.storage("suggestion.propose", command), remark.kind);
  }

  async update(handle: string, changes: Partial<Remark>): Promise<Result<string>> {
    const current = await this.#find(handle);
    if (!current.ok) return current;
    const found = changes.quote ? this.record.anchor(changes.quote, changes.blockId) : ok(current.value);
    if (!found.ok) return found;
    const { anchor } = found.value;
    const proposal = this.#proposal({ ...current.value, quote: anchor.quote, ...changes }, anchor);
    if (!proposal.ok) return proposal;
    const command = { ...this.#mutationOf(anchor), suggestionId: current.value.id, proposal: proposal.value };
    return confirm("Updated", await this.storage("suggestion.revise", command), proposal.value.kind);
  }

  async retract(handle: string): Promise<Result<string>> {
    const current = await this.#find(handle);
    if (!current.ok) return current;
    const command = { ...this.#mutationOf(current.value.anchor), suggestionId: current.value.id };
    return confirm("Retracted", await this.storage("suggestion.retract", command));
  }

  async list(): Promise<Result<string>> {
    const open = await this.#open();
    if (!open.ok) return open;
    const lines = open.value.map(({ id, kind, title, anchor, replacement }) =>
      JSON.stringify({ id: handleOf(id), kind, title, quote: quoteOf(anchor), replacement }),
    );
    return ok(lines.join("\n") || "No suggestions are open.");
  }

  #proposal(
    { kind, quote, title, body = "", replacement, evidence = [] }: Remark,
    anchor: Anchor,
  ): Result<Proposal> {
    const wording = wordingFor(kind, anchor.quote, quote, replacement);
    if (!wording.ok) return wording;
    return ok({
      kind,
      anchor,
      title: withoutReasoning(title),
      body: withoutReasoning(body),
      replacement: wording.value,
      evidence,
      author: { kind: "model", name: this.modelName() },
    });
  }

  #mutationOf({ blockId }: Anchor) {
    return { commandId: this.newId(), readRevision: this.record.readRevision(blockId) };
  }

  async #open(): Promise<Result<Suggestion[]>> {
    const open = await this.storage("suggestion.list", { projectId: this.projectId });
    return open.ok ? ok([...open.value.suggestions, ...open.value.queued]) : open;
  }

  async #find(handle: string): Promise<Result<Suggestion>> {
    const open = await this.#open();
    if (!open.ok) return open;
    const found = open.value.find(({ id }) => handleOf(id) === handleOf(handle));
    return found
      ? ok(found)
      : refuse("no-such-suggestion", "No open suggestion has that id. See list_suggestions.");
  }
}

function confirm(verb: string, result: Result<Suggestion>, wanted?: Proposal["kind"]): Result<string> {
  if (!result.ok) return result;
  const why =
    wanted && wanted !== result.value.kind
      ? " It is a note, since its evidence was recognised from a scan."
      : "";
  return ok(`${verb} suggestion ${handleOf(result.value.id)}.${why}`);
}
