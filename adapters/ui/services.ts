import { createContext, use, useSyncExternalStore } from "react";
import type { Observable } from "../../application/async/signal.ts";
import type { Proofreading } from "../../application/window/evidence/proofreading.ts";
import type { WindowFeatures } from "../../application/window/features.ts";
import type { Block } from "../../domain/manuscript/document/block.ts";
import type { PasteContext } from "../../domain/manuscript/text/looks-like-markdown.ts";

/** What the composition root gives the window. */
export interface Services {
  features: WindowFeatures;
  proofreading: Proofreading;
  blocksFromMarkdown: (markdown: string) => Block[];
  /** Undefined where the text is not Markdown. */
  blocksFromPaste: (text: string, context: PasteContext) => Block[] | undefined;
  /** Undefined where it is beyond the reader's limits. */
  blocksFromHtml: (html: string) => Promise<{ blocks: Block[]; report: string[] } | undefined>;
  englishWords: () => Promise<ReadonlySet<string>>;
  markdownFromBlocks: (blocks: Block[]) => string;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error("This component is outside the window.");
  return services;
}

export const useFeatures = (): WindowFeatures => useServices().features;

export const useObserved = <T>(observable: Observable<T>): T =>
  useSyncExternalStore(observable.subscribe, observable.get);
