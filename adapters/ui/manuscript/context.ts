import type { ManuscriptFeature } from "../../../application/window/manuscript/feature.ts";
import { contextOf } from "../controls/context.ts";

export const [ManuscriptContext, useManuscript] = contextOf<ManuscriptFeature>();
