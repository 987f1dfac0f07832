import type { DataFeature } from "../../../application/window/data/feature.ts";
import { contextOf } from "../controls/context.ts";

export const [DataContext, useData] = contextOf<DataFeature>();
