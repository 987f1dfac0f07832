import type { Activity } from "../../../domain/partner/activity.ts";
import { ReadingRecord } from "../../../domain/partner/reading/reading-record.ts";
import type { SourceSearch } from "../evidence/source-search.ts";
import { tool, type Tool } from "../model/tool.ts";
import type { PartnerPorts } from "../ports.ts";
import { PlaceRequest, Reader } from "../reading/reader.ts";
import { Delegator, type DelegatorParts } from "./delegator.ts";
import { Harness } from "./harness.ts";

interface HarnessParts extends PartnerPorts, Omit<DelegatorParts, "readingTools" | "onActivity"> {
  projectId: string;
  search: SourceSearch;
}

export function assembleHarness(parts: HarnessParts) {
  const { storage, projectId, shares } = parts;
  const onActivity = (activity: Activity) => parts.notify({ type: "agent.activity", activity });

  function readingTools(): Tool[] {
    const reader = new Reader(storage, projectId, new ReadingRecord(), shares);
    const readDocument = tool({
      name: "read_document",
      description: "Read a page of the draft. With no arguments, gives the start of the open document.",
      parameters: PlaceRequest,
      run: (place) => reader.pageAt(place),
    });
    return [readDocument, parts.search.tool()];
  }

  const harness = new Harness(parts.discover);
  const delegator = new Delegator({ ...parts, discover: harness.discover, readingTools, onActivity });
  delegator.progress.branches.subscribe((branches) => harness.show({ branches }));
  harness.status.subscribe((status) => parts.notify({ type: "agent.harness", status }));
  return { harness, delegator, onActivity };
}
