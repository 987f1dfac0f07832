import type { SuggestionFeature } from "../../../application/window/suggestion/feature.ts";
import { contextOf } from "../controls/context.ts";

export const [SuggestionContext, useSuggestion] = contextOf<SuggestionFeature>();
