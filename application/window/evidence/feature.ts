import type { Core } from "../core.ts";
import type { LibraryFeature } from "../library/feature.ts";
import type { WindowPorts } from "../ports.ts";
import { Citations } from "./citations.ts";
import { EvidenceActions } from "./evidence-actions.ts";
import { HighlightActions } from "./highlights/highlight-actions.ts";
import { Proofreading } from "./proofreading.ts";

export const evidenceFeature = (
  core: Core<
    "host" | "clock" | "alerts" | "preferences" | "feed" | "activeDocument" | "drafts" | "newId" | "formats"
  >,
  { sourceReader, lists }: LibraryFeature,
  { proofread, locale }: WindowPorts,
) => ({
  ...core,
  evidence: new EvidenceActions(core, sourceReader),
  sourceReader,
  citations: new Citations(core, sourceReader),
  highlights: new HighlightActions(core, sourceReader),
  proofreading: new Proofreading(proofread, { ...core, lists }, locale),
});

export type EvidenceFeature = ReturnType<typeof evidenceFeature>;
