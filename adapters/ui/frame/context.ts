import type { WindowFeatures } from "../../../application/window/features.ts";
import { contextOf } from "../controls/context.ts";

/** For the frame and the commands alone. A feature has a context of its own. */
export const [FeaturesContext, useFeatures] = contextOf<WindowFeatures>();
