import { z } from "zod";
import { describePage, MAX_QUERY_CHARACTERS, type FoundPassage } from "../../../domain/evidence/evidence.ts";
import { asksForAll } from "../../../domain/evidence/highlights/listing.ts";
import { isEcho, isRelated } from "../../../domain/evidence/relevance.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { estimateTokens } from "../../../domain/manuscript/text/tokens.ts";
import type { Ground } from "../../../domain/partner/judging/labelled-page.ts";
import { asMaterial } from "../../../domain/partner/judging/labels.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import { tool, type Tool } from "../model/tool.ts";
import { describeHighlights } from "./describe-highlights.ts";

const PASSAGES = { sources: 3, draft: 4 };
const MAX_HIGHLIGHTS = 30;

type Sources = Map<string | undefined, Source>;
/** In a cycle, a passage gets a label by which a verdict can name it. */
type LabelOf = (passage: Ground) => string | undefined;

/** Looks things up for a model, in the sources, the draft and the writer's highlights. */
export class SourceSearch {
  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly maxTokens: () => number,
  ) {}

  tool(labelOf?: LabelOf): Tool {
    return tool({
      name: "search_sources",
      description: `Search the sources, the draft and the writer's highlights. The query "highlights" lists the latest.`,
      parameters: z.object({ query: z.string().min(1).max(MAX_QUERY_CHARACTERS) }),
      run: ({ query }) => this.#search(query, labelOf),
    });
  }

  async #search(query: string, labelOf: LabelOf | undefined): Promise<Result<string>> {
    const sources = await this.#sources();
    let room = this.maxTokens();
    const isListing = asksForAll(query);
    // The passages are the evidence, so a search leaves them most of the room.
    const marked = await this.#highlights(query, sources, isListing ? room : room / 4);
    if (isListing && marked) return ok(marked);
    room -= marked ? estimateTokens(marked) : 0;
    const inSources = await this.#find(query, "sources");
    if (!inSources.ok) return inSources;
    const inDraft = await this.#find(query, "draft");
    if (!inDraft.ok) return inDraft;

    const entries = inSources.value.length > 0 ? [] : ["No source has a passage on that."];
    for (const passage of [...inSources.value, ...inDraft.value]) {
      const { text, offset: _offset, ...place } = passage;
      const caption = describePlace(passage, sources);
      if (passage.documentId && isEcho(query, passage)) entries.push(`${caption} has your own words.`);
      else if ((room -= estimateTokens(caption + text)) >= 0 || entries.length === 0) {
        const label = labelOf?.({ evidence: { ...place, quote: text }, caption });
        entries.push(`${label ? `[${label}] ` : ""}${caption}:\n${label ? asMaterial(text) : text}`);
      }
    }
    return ok([...entries, marked].filter(Boolean).join("\n\n"));
  }

  /** Those that bear on the query as on a claim, which a query of a word or two never does, or else hold its words. */
  async #find(query: string, within: keyof typeof PASSAGES): Promise<Result<FoundPassage[]>> {
    const request = { projectId: this.projectId, query, within, limit: PASSAGES[within] };
    if (within === "sources") {
      const bearing = await this.storage("evidence.search", { ...request, isClaim: true });
      if (bearing.ok && bearing.value.passages.length > 0) return ok(bearing.value.passages);
    }
    const found = await this.storage("evidence.search", request);
    return found.ok ? ok(found.value.passages.filter((passage) => isRelated(query, passage))) : found;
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
}

function describePlace(
  { source, sourceId, documentId, heading, page, isRecognised }: FoundPassage,
  sources: Sources,
): string {
  const title = sources.get(sourceId)?.details.title;
  const place = [
    title && `titled ${JSON.stringify(title)}`,
    heading && heading !== (title ?? source) && `under ${JSON.stringify(heading)}`,
    describePage(page, sources.get(sourceId)),
    isRecognised && "recognised from a scan, so it may be misread",
  ];
  const label = [`${documentId ? "Draft document" : "Source"} ${JSON.stringify(source)}`, ...place];
  return label.filter(Boolean).join(", ");
}
