import type { Activity } from "../../../domain/partner/activity.ts";
import { ReadingRecord } from "../../../domain/partner/reading/reading-record.ts";
import { shareWindow } from "../../../domain/partner/reading/window.ts";
import type { Notice } from "../../contracts/notice.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import { tool, type Tool } from "../model/tool.ts";
import { PlaceRequest } from "../reading/place-request.ts";
import { Reader } from "../reading/reader.ts";
import { Delegator, type DelegatorParts } from "./delegator.ts";
import { Harness } from "./harness.ts";

interface HarnessParts extends Omit<DelegatorParts, "readingTools" | "onActivity"> {
  storage: AgentStorage;
  notify(notice: Notice): void;
  projectId: string;
  /** The partner's own, of which a subagent may share those that keep no state. */
  partnerTools: Tool[];
}

export function assembleHarness(parts: HarnessParts) {
  const { storage, projectId, session } = parts;
  const onActivity = (activity: Activity) => parts.notify({ type: "agent.activity", activity });

  function readingTools(): Tool[] {
    const reader = new Reader(storage, projectId, new ReadingRecord(), () =>
      shareWindow(session()?.windowTokens ?? 0),
    );
    const readDocument = tool({
      name: "read_document",
      description: "Read a page of the draft. With no arguments, gives the start of the open document.",
      parameters: PlaceRequest,
      run: (place) => reader.pageAt(place),
    });
    return [readDocument, ...parts.partnerTools.filter(({ name }) => name === "search_sources")];
  }

  const harness = new Harness(parts.discover);
  const delegator = new Delegator({ ...parts, discover: harness.discover, readingTools, onActivity });
  delegator.progress.branches.subscribe((branches) => harness.show({ branches }));
  harness.status.subscribe((status) => parts.notify({ type: "agent.harness", status }));
  return { harness, delegator, onActivity };
}
