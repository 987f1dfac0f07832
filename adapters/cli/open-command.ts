import { inUseBy } from "../../application/host/folder-lock.ts";
import { orFail, type CommandPorts, type CommonOptions } from "./context.ts";
import { print } from "./terminal.ts";

/** Stays the same between launches, because a browser keeps a page's storage by port. */
export const DEFAULT_PORT = 7274;

export interface OpenOptions extends CommonOptions {
  browser?: boolean;
  port: number;
  open: boolean;
}

const interrupted = () =>
  new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });

export async function openApp(ports: CommandPorts, options: OpenOptions): Promise<void> {
  if (!options.browser) {
    process.exitCode = await ports.runDesktop();
    if (process.exitCode !== undefined) return;
    console.error("Electron is not available, so Scribe will open in your browser.");
  }
  const first = ports.lock.acquire({ kind: "browser" })?.heldBy;
  if (first) {
    if (!first.url || options.project !== undefined) throw new Error(inUseBy(first));
    print(`Scribe is already running at ${first.url}`);
    return options.open ? openInBrowser(first.url) : undefined;
  }
  orFail(await ports.recovery.start(options.project));
  const shell = orFail(await ports.serveBrowser(options.port));
  const url = shell.launchUrl();
  const ending = interrupted();
  print(`Scribe is at ${url}`);
  if (options.open) await openInBrowser(shell.launchUrl());
  await ending;
  await shell.close();
}

async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url).catch(() => console.error("No browser opened. Copy the link above into one."));
}
