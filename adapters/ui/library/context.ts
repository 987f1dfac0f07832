import type { LibraryFeature } from "../../../application/window/library/feature.ts";
import { contextOf } from "../controls/context.ts";

export const [LibraryContext, useLibrary] = contextOf<LibraryFeature>();
