import { pageBridge } from "../adapters/browser/page-bridge.ts";
import { parseMarkdown } from "../adapters/formats/markdown.ts";
import { mdastToBlocks } from "../adapters/formats/mdast-to-blocks.ts";
import { randomId, systemClock } from "../adapters/system/clock.ts";
import { showWindow } from "../adapters/ui/show-window.tsx";
import { Workspace } from "../application/workspace/workspace.ts";
import { provide, resolve } from "./container.ts";

const BRIDGE = provide("bridge", () => window.scribe ?? pageBridge());
const WORKSPACE = provide(
  "workspace",
  () => new Workspace({ bridge: resolve(BRIDGE), clock: systemClock, newId: randomId }),
);

void resolve(WORKSPACE).start();
showWindow({
  workspace: resolve(WORKSPACE),
  blocksFromMarkdown: (markdown) => mdastToBlocks(parseMarkdown(markdown), randomId),
});
