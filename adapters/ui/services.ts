import { createContext, use, useSyncExternalStore } from "react";
import type { Observable } from "../../application/signal.ts";
import type { Proofreading } from "../../application/workspace/proofreading.ts";
import type { Workspace } from "../../application/workspace/workspace.ts";
import type { Block } from "../../domain/document/block.ts";

/** What the composition root gives the window. */
export interface Services {
  workspace: Workspace;
  proofreading: Proofreading;
  blocksFromMarkdown: (markdown: string) => Block[];
  /** Undefined where the text is not Markdown. */
  blocksFromPaste: (text: string) => Block[] | undefined;
  markdownFromBlocks: (blocks: Block[]) => string;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error("This component is outside the window.");
  return services;
}

export const useWorkspace = (): Workspace => useServices().workspace;

export const useObserved = <T>(observable: Observable<T>): T =>
  useSyncExternalStore(observable.subscribe, observable.get);
