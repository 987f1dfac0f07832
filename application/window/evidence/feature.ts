import type { Core } from "../core.ts";
import type { LibraryFeature } from "../library/feature.ts";
import type { WindowPorts } from "../ports.ts";
import { EvidenceActions } from "./evidence-actions.ts";
import { Proofreading } from "./proofreading.ts";

export function evidenceFeature(
  ports: WindowPorts,
  core: Core<"alerts" | "preferences" | "feed" | "activeDocument">,
  { sourceReader, lists }: LibraryFeature,
) {
  return {
    ...core,
    evidence: new EvidenceActions(ports, { ...core, sourceReader }),
    proofreading: new Proofreading(ports.proofread, { ...core, lists }, ports.locale),
  };
}

export type EvidenceFeature = ReturnType<typeof evidenceFeature>;
