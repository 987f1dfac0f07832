// First, so that every feature's styles come after Mantine's, and win.
import "../adapters/ui/base-styles.ts";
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
import { windowFeatures, type WindowFeatures } from "../application/window/features.ts";
import { Journal } from "../application/window/manuscript/journal.ts";
import type { Formats } from "../application/window/ports.ts";
import { provide, resolve, type Token } from "./container.ts";

const FORMATS: Formats = {
  blocksFromPaste: (text, context) => blocksFromPaste(text, randomId, context),
  blocksFromHtml: async (html) =>
    (await import("../adapters/formats/paste/pasted-html.ts")).blocksFromHtml(html, randomId),
  englishWords: async () => (await import("../adapters/formats/paste/english-words.ts")).ENGLISH_WORDS,
  markdownFromBlocks: (blocks) => writeMarkdown(blocksToMdast(blocks)),
  blocksFromMarkdown: (markdown) => mdastToBlocks(parseMarkdown(markdown), randomId),
};

const BRIDGE = provide(
  "bridge",
  () => window.scribe ?? pageBridge(() => resolve(FEATURES).activeDocument.flush()),
);
const JOURNAL = provide("journal", () => new Journal(webJournalStore(localStorage), resolve(BRIDGE)));
const FEATURES: Token<WindowFeatures> = provide("features", () =>
  windowFeatures({
    bridge: resolve(BRIDGE),
    journal: resolve(JOURNAL),
    formStore: webJournalStore(localStorage, "form:"),
    clock: systemClock,
    newId: randomId,
    formats: FORMATS,
    proofread: proofreaderInWorker(() => new Worker(new URL("./proofreader.ts", import.meta.url))),
    locale: navigator.language,
  }),
);

function draw(): void {
  showWindow(resolve(FEATURES));
  if (window.scribe?.menu) fillNativeMenu(window.scribe.menu, resolve(FEATURES));
}

// The window is drawn once, while storage reads the document. Drawing first would keep every reply waiting.
void resolve(FEATURES).data.start().finally(draw);
