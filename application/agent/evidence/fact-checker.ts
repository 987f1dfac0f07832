import { z } from "zod";
import { Claim, MAX_VERDICTS_A_BATCH, Verdict, type LedgerEntry } from "../../../domain/evidence/claim.ts";
import {
  describePage,
  describePlace,
  MAX_QUERY_CHARACTERS,
  MAX_QUOTE_CHARACTERS,
  SourceQuote,
  unwrapped,
  type FoundPassage,
} from "../../../domain/evidence/evidence.ts";
import { asksForAll } from "../../../domain/evidence/highlights/listing.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { estimateTokens } from "../../../domain/manuscript/text/tokens.ts";
import type { ReadingRecord } from "../../../domain/partner/reading/reading-record.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { withoutReasoning } from "../../../domain/suggestion/wording.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import { tool, type Tool } from "../model/tool.ts";
import { describeHighlights } from "./describe-highlights.ts";

const PASSAGES = { sources: 5, draft: 3 };
const MAX_HIGHLIGHTS = 30;
const DUE_AT_A_TIME = 4;
/** A claim that the partner keeps passing over stays in the ledger as stale, and stops costing tokens. */
const MAX_OFFERS = 2;
const MAX_SHOWN_CHARACTERS = 600;
const GRAVITY: Record<Verdict, number> = { supported: 0, partly_supported: 1, not_found: 2, contradicted: 3 };

const Check = z.object({
  quote: z.string().min(1).max(MAX_QUOTE_CHARACTERS).describe("Exact words from the draft's sentence."),
  verdict: Verdict,
  evidence: z.array(SourceQuote).max(4).optional(),
  note: Claim.shape.note.optional(),
  blockId: z.string().optional(),
});
type Check = z.infer<typeof Check>;

type Sources = Map<string | undefined, Source>;

const shown = (text: string): string => JSON.stringify(unwrapped(text).slice(0, MAX_SHOWN_CHARACTERS));

function describeDue({ sentence, verdict, reopenedBy }: LedgerEntry, sources: Sources): string {
  const reason = reopenedBy
    ? `A new source, ${describePlace(reopenedBy, sources.get(reopenedBy.sourceId))}, says: ${shown(reopenedBy.quote)}`
    : "What it rested on is no longer in the project.";
  return `- ${shown(sentence)} was ${verdict}. ${reason}`;
}

/** The partner's side of the evidence: looks things up, records verdicts, and brings back those that have lapsed. */
export class FactChecker {
  readonly #offers = new Map<string, number>();

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly record: ReadingRecord,
    private readonly modelName: () => string,
    private readonly maxTokens: () => number,
  ) {}

  async search(query: string): Promise<Result<string>> {
    const entries: string[] = [];
    const sources = await this.#sources();
    let room = this.maxTokens();
    const isListing = asksForAll(query);
    // The passages are the evidence, so a search leaves them most of the room.
    const marked = await this.#highlights(query, sources, isListing ? room : room / 4);
    if (isListing && marked) return ok(marked);
    room -= marked ? estimateTokens(marked) : 0;
    for (const within of ["sources", "draft"] as const) {
      const request = { projectId: this.projectId, query, within, limit: PASSAGES[within] };
      const found = await this.storage("evidence.search", request);
      if (!found.ok) return found;
      if (within === "sources" && found.value.passages.length === 0)
        entries.push("No source has those words.");
      for (const entry of found.value.passages.map((passage) => describeFound(passage, sources))) {
        if ((room -= estimateTokens(entry)) >= 0 || entries.length === 0) entries.push(entry);
      }
    }
    return ok([...entries, marked].filter(Boolean).join("\n\n"));
  }

  /** One bad verdict does not cost the batch. */
  async recordChecks(checks: Check[]): Promise<Result<string>> {
    const refusals: string[] = [];
    // A sentence holds one verdict, so praise for one of its clauses must not replace a fault in another.
    const gravestLast = [...checks.entries()].toSorted(
      ([, a], [, b]) => GRAVITY[a.verdict] - GRAVITY[b.verdict],
    );
    for (const [index, check] of gravestLast) {
      const recorded = await this.#recordOne(check);
      if (!recorded.ok) refusals.push(`Check ${index + 1} was not recorded. ${recorded.message}`);
    }
    if (refusals.length === checks.length) return refuse("nothing-recorded", refusals.join("\n\n"));
    const summary = `Recorded ${checks.length - refusals.length} of ${checks.length}.`;
    return ok([summary, ...refusals, await this.due(1)].filter(Boolean).join("\n\n"));
  }

  /** The next few claims that a change in the sources has reopened, in any document; empty if there are none. */
  async due(maxOffers = MAX_OFFERS): Promise<string> {
    const ledger = await this.storage("claims.due", { projectId: this.projectId });
    const offerOf = ({ id, reopenedBy }: LedgerEntry) => `${id} ${reopenedBy?.sourceId}`;
    const due = (ledger.ok ? ledger.value : [])
      .filter((entry) => (this.#offers.get(offerOf(entry)) ?? 0) < maxOffers)
      .slice(0, DUE_AT_A_TIME);
    for (const entry of due) {
      this.#offers.set(offerOf(entry), (this.#offers.get(offerOf(entry)) ?? 0) + 1);
      await this.#makeQuotable(entry);
    }
    if (due.length === 0) return "";
    const sources = await this.#sources();
    const lines = due.map((entry) => describeDue(entry, sources));
    return ["Check these claims again, and record a verdict on each:", ...lines].join("\n");
  }

  async #highlights(query: string, sources: Sources, maxTokens: number): Promise<string> {
    const { projectId } = this;
    const marked = await this.storage("highlights.search", { projectId, query, limit: MAX_HIGHLIGHTS });
    return marked.ok ? describeHighlights(marked.value, sources, maxTokens) : "";
  }

  async #sources(): Promise<Sources> {
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    return new Map((contents.ok ? contents.value.sources : []).map((source) => [source.id, source]));
  }

  /** The partner has seen one sentence of the block, which is enough to quote but not to count it as read. */
  async #makeQuotable({ documentId, blockId }: LedgerEntry): Promise<void> {
    const start = { aroundBlockId: blockId };
    const page = await this.storage("reading.page", { documentId, filter: "all", maxTokens: 1, start });
    if (!page.ok) return;
    const own = page.value.entries.filter(({ block }) => block.id === blockId);
    this.record.note({ ...page.value, entries: own.map(({ block }) => ({ block, isContext: true })) });
  }

  async #recordOne({ quote, blockId, verdict, evidence = [], note = "" }: Check): Promise<Result<null>> {
    const found = this.record.anchor(quote, blockId);
    if (!found.ok) return found;
    return this.storage("claims.record", {
      ...found.value,
      readRevision: this.record.readRevision(found.value.anchor.blockId),
      verdict,
      quotes: evidence,
      note: withoutReasoning(note),
      model: this.modelName(),
    });
  }
}

function describeFound(
  { text, source, sourceId, documentId, heading, page, isRecognised }: FoundPassage,
  sources: Sources,
): string {
  const title = sources.get(sourceId)?.details.title;
  const place = [
    title && `titled ${JSON.stringify(title)}`,
    heading && heading !== title && `under ${JSON.stringify(heading)}`,
    describePage(page, sources.get(sourceId)),
    isRecognised && "recognised from a scan, so it may be misread",
  ];
  const label = [`${documentId ? "Draft document" : "Source"} ${JSON.stringify(source)}`, ...place];
  return `${label.filter(Boolean).join(", ")}:\n${text}`;
}

export const evidenceTools = (checker: FactChecker): Tool[] => [
  tool({
    name: "search_sources",
    description:
      "Find the passages of the sources and of the draft, and the writer's highlights and notes, that best match " +
      'a sentence or some words. The query "highlights" lists the latest.',
    parameters: z.object({ query: z.string().min(1).max(MAX_QUERY_CHARACTERS) }),
    run: ({ query }) => checker.search(query),
  }),
  tool({
    name: "record_checks",
    description:
      "Record a verdict on each factual sentence that you checked. All but not_found need evidence.",
    parameters: z.object({ checks: z.array(Check).min(1).max(MAX_VERDICTS_A_BATCH) }),
    run: ({ checks }) => checker.recordChecks(checks),
  }),
];
