import type { Core } from "../core.ts";
import type { DataFeature } from "../data/feature.ts";
import type { LibraryFeature } from "../library/feature.ts";
import { Finder } from "./finder.ts";
import { followStorage } from "./follow-storage.ts";
import { History } from "./history.ts";

export const manuscriptFeature = (
  core: Core<"host" | "clock" | "newId" | "formats" | "alerts" | "feed" | "activeDocument">,
  { presence }: DataFeature,
  { contents, files }: LibraryFeature,
) => ({
  ...core,
  presence,
  contents,
  files,
  history: new History(core, followStorage(core.feed, core.activeDocument, presence)),
  finder: new Finder(core),
});

export type ManuscriptFeature = ReturnType<typeof manuscriptFeature>;
