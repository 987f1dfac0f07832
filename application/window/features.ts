import { windowCore } from "./core.ts";
import { dataFeature } from "./data/feature.ts";
import { evidenceFeature } from "./evidence/feature.ts";
import { libraryFeature } from "./library/feature.ts";
import { manuscriptFeature } from "./manuscript/feature.ts";
import { partnerFeature } from "./partner/feature.ts";
import type { WindowPorts } from "./ports.ts";
import { suggestionFeature } from "./suggestion/feature.ts";

/** Everything that the window shows and does, with no React in it. Each feature takes only from those above it. */
export function windowFeatures(ports: WindowPorts) {
  const core = windowCore(ports);
  const data = dataFeature(core, ports);
  const library = libraryFeature(core);
  const manuscript = manuscriptFeature(core, data, library);
  const evidence = evidenceFeature(core, library, ports);
  const partner = partnerFeature(core);
  const suggestion = suggestionFeature(core, evidence, partner);
  return { ...core, data, library, manuscript, evidence, partner, suggestion };
}

export type WindowFeatures = ReturnType<typeof windowFeatures>;
