import type { Core } from "../core.ts";
import type { LibraryFeature } from "../library/feature.ts";
import type { WindowPorts } from "../ports.ts";
import { EvidenceActions } from "./evidence-actions.ts";
import { Proofreading } from "./proofreading.ts";

export const evidenceFeature = (
  core: Core<"host" | "clock" | "alerts" | "preferences" | "feed" | "activeDocument">,
  { sourceReader, lists }: LibraryFeature,
  { proofread, locale }: WindowPorts,
) => ({
  ...core,
  evidence: new EvidenceActions(core, sourceReader),
  proofreading: new Proofreading(proofread, { ...core, lists }, locale),
});

export type EvidenceFeature = ReturnType<typeof evidenceFeature>;
