import type { DesktopBridge, FileDialogs } from "../../application/contracts/bridge.ts";
import { HostLink } from "../../application/rpc/host-link.ts";
import { chaptersAmong, refusalsAmong } from "../../domain/library/transfer/folder.ts";
import { IMAGE_EXTENSIONS } from "../../domain/library/transfer/image.ts";
import { done, refuse, type Result } from "../../domain/result.ts";
import { dial } from "./dial.ts";
import { pagePass } from "./page-key.ts";

/** The page names its script with the build's hash. */
async function isOutdated(): Promise<boolean> {
  const served = await (await fetch("/", { cache: "no-store" })).text();
  const scriptOf = (page: Document) => page.querySelector("script[src]")?.getAttribute("src");
  return scriptOf(new DOMParser().parseFromString(served, "text/html")) !== scriptOf(document);
}

function chooseFiles(extensions: string[], webkitdirectory: boolean): Promise<File[]> {
  const accept = extensions.map((extension) => `.${extension}`).join(",");
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    accept,
    webkitdirectory,
  });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}

async function upload(file: File, name = file.name): Promise<Result<string>> {
  try {
    const pass = await pagePass();
    if (!pass) throw new Error("This is not Scribe.");
    const response = await fetch(`/upload?pass=${pass}&name=${encodeURIComponent(name)}`, {
      method: "POST",
      body: file,
    });
    return (await response.json()) as Result<string>;
  } catch {
    return refuse(
      "unreadable",
      `${file.name} could not be read. Check that it still exists and that Scribe is running.`,
    );
  }
}

/** The folder's images go too, with no ticket, to lie where its chapters expect them. */
async function uploadFolder(files: File[], extensions: string[]): Promise<Result<string>[]> {
  const byPath = new Map(files.map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]));
  const batch = crypto.randomUUID();
  const having = (endings: string[]) => chaptersAmong([...byPath.keys()], endings);
  const send = (paths: string[]) =>
    Promise.all(paths.map((path) => upload(byPath.get(path)!, `${batch}/${path}`)));
  const refusals = refusalsAmong([...byPath.keys()], extensions);
  if (having(extensions).length === 0) return refusals;
  await send(having(IMAGE_EXTENSIONS));
  return [...refusals, ...(await send(having(extensions)))];
}

const dialogs: FileDialogs = {
  async pickFiles(extensions, from) {
    const files = await chooseFiles(extensions, from === "folder");
    if (from === "folder" && files.length > 0) return uploadFolder(files, extensions);
    return Promise.all(files.map((file) => upload(file)));
  },
  offerFile: upload,
  async saveFile(name, base64) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
    return done;
  },
};

/** The bridge as a browser tab has it. A tab that comes back to another build saves, then reloads. */
export function pageBridge(flush: () => Promise<unknown>): DesktopBridge {
  async function reloadIfOutdated(): Promise<void> {
    if (!(await isOutdated().catch(() => false))) return;
    await flush();
    location.reload();
  }
  const link = new HostLink();
  dial(link, () => void reloadIfOutdated());
  return link.bridge(dialogs);
}
