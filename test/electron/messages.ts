/** What the stand-in's two halves say to each other: the main process, and the test that holds the page. */
export type ToPage =
  | { type: "load"; url: string; preload: string }
  | { type: "send"; channel: string; args: unknown[] }
  | { type: "reload" }
  | { type: "close" }
  | { type: "reply"; id: number; value?: unknown; error?: string };

export type ToMain =
  | { type: "send"; channel: string; args: unknown[] }
  | { type: "invoke"; id: number; channel: string; args: unknown[] }
  | { type: "evaluate"; id: number; source: string; argument: unknown }
  | { type: "open"; url: string }
  | { type: "navigate"; url: string }
  | { type: "loaded" }
  | { type: "unloaded" }
  | { type: "objected" };

export const tellPage = (message: ToPage): void => void process.send?.(message);

export function hearPage<Type extends ToMain["type"]>(
  type: Type,
  listener: (message: Extract<ToMain, { type: Type }>) => unknown,
): void {
  process.on("message", (message: ToMain) => message.type === type && void listener(message as never));
}

/** Only an error's text crosses between processes. */
export async function reply(id: number, work: () => unknown, prefix = ""): Promise<void> {
  try {
    tellPage({ type: "reply", id, value: await work() });
  } catch (error) {
    tellPage({ type: "reply", id, error: prefix + String(error) });
  }
}
