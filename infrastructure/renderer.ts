import { webJournalStore } from "../adapters/browser/journal-store.ts";
import { pageBridge } from "../adapters/browser/page-bridge.ts";
import { parseMarkdown, writeMarkdown } from "../adapters/formats/markdown/markdown.ts";
import { blocksToMdast } from "../adapters/formats/mdast/blocks-to-mdast.ts";
import { mdastToBlocks } from "../adapters/formats/mdast/mdast-to-blocks.ts";
import { blocksFromPaste } from "../adapters/formats/paste/pasted-markdown.ts";
import { proofreaderInWorker } from "../adapters/harper/worker-link.ts";
import { randomId, systemClock } from "../adapters/system/clock.ts";
import { fillNativeMenu } from "../adapters/ui/commands/native-menu.ts";
import { showWindow } from "../adapters/ui/show-window.tsx";
import { Proofreading } from "../application/window/evidence/proofreading.ts";
import { WindowFeatures } from "../application/window/features.ts";
import { Journal } from "../application/window/manuscript/journal.ts";
import { provide, resolve, type Token } from "./container.ts";

const BRIDGE = provide(
  "bridge",
  () => window.scribe ?? pageBridge(() => resolve(WORKSPACE).activeDocument.flush()),
);
const JOURNAL = provide("journal", () => new Journal(webJournalStore(localStorage), resolve(BRIDGE)));
const WORKSPACE: Token<WindowFeatures> = provide(
  "features",
  () =>
    new WindowFeatures({
      bridge: resolve(BRIDGE),
      journal: resolve(JOURNAL),
      formStore: webJournalStore(localStorage, "form:"),
      clock: systemClock,
      newId: randomId,
    }),
);
const PROOFREADING = provide("proofreading", () => {
  const proofread = proofreaderInWorker(() => new Worker(new URL("./proofreader.ts", import.meta.url)));
  return new Proofreading(proofread, resolve(WORKSPACE), navigator.language);
});

function draw(): void {
  showWindow({
    features: resolve(WORKSPACE),
    proofreading: resolve(PROOFREADING),
    blocksFromPaste: (text, context) => blocksFromPaste(text, randomId, context),
    blocksFromHtml: async (html) =>
      (await import("../adapters/formats/paste/pasted-html.ts")).blocksFromHtml(html, randomId),
    englishWords: async () => (await import("../adapters/formats/paste/english-words.ts")).ENGLISH_WORDS,
    markdownFromBlocks: (blocks) => writeMarkdown(blocksToMdast(blocks)),
    blocksFromMarkdown: (markdown) => mdastToBlocks(parseMarkdown(markdown), randomId),
  });
  if (window.scribe?.menu) fillNativeMenu(window.scribe.menu, resolve(WORKSPACE));
}

// The window is drawn once, while storage reads the document. Drawing first would keep every reply waiting.
void resolve(WORKSPACE).start().finally(draw);
