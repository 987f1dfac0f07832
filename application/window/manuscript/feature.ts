import type { Core } from "../core.ts";
import type { DataFeature } from "../data/feature.ts";
import type { LibraryFeature } from "../library/feature.ts";
import type { WindowPorts } from "../ports.ts";
import { Finder } from "./finder.ts";
import { followStorage } from "./follow-storage.ts";
import { History } from "./history.ts";

export function manuscriptFeature(
  ports: WindowPorts,
  core: Core<"alerts" | "feed" | "activeDocument" | "formats">,
  { presence }: DataFeature,
  { contents, files }: LibraryFeature,
) {
  const { alerts, feed, activeDocument } = core;
  const history = new History(ports, activeDocument, alerts, followStorage(feed, activeDocument, presence));
  feed.projectId.subscribe(() => history.close());
  const finder = new Finder(ports, feed, activeDocument, alerts);
  return { ...core, presence, contents, files, history, finder };
}

export type ManuscriptFeature = ReturnType<typeof manuscriptFeature>;
