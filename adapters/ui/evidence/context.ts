import type { EvidenceFeature } from "../../../application/window/evidence/feature.ts";
import { contextOf } from "../controls/context.ts";

export const [EvidenceContext, useEvidence] = contextOf<EvidenceFeature>();
