import { mediaTypeOf } from "../../../domain/library/transfer/image.ts";
import type { Alerts } from "../alerts.ts";
import type { Core } from "../core.ts";
import type { Images } from "../ports.ts";

const IMAGES_KEPT = 12;

/** The images of the open project. Each method that stores one gives its address there. */
export class ImageActions implements Images {
  readonly #recent = new Map<string, string>();
  readonly alerts: Alerts;
  #copying: Promise<unknown> = Promise.resolve();

  constructor(private readonly core: Core<"host" | "projectId" | "alerts">) {
    this.alerts = core.alerts;
  }

  async add(base64: string): Promise<string | undefined> {
    return (await this.core.host.ask("image.add", { projectId: this.core.projectId(), base64 }))?.url;
  }

  async fetch(url: string): Promise<string | undefined> {
    return (await this.core.host.ask("image.fetch", { projectId: this.core.projectId(), url }))?.url;
  }

  /** Gives the open project its own copies. An image is named by its content, so the addresses stay true. */
  copyFrom(otherId: string, urls: string[]): Promise<unknown> {
    const projectId = this.core.projectId();
    const copy = async (url: string) => {
      const image = await this.core.host.attempt("image.read", { projectId: otherId, url });
      if (image.ok) await this.core.host.ask("image.add", { projectId, ...image.value });
      else
        this.core.alerts.raise("A pasted image is no longer in the project that it came from. Add it again.");
    };
    if (otherId !== projectId) for (const url of urls) this.#copying = this.#copying.then(() => copy(url));
    return this.#copying;
  }

  /** A data URL, which unlike a blob's cannot be opened as a page with Scribe's origin. Undefined if absent. */
  async read(url: string): Promise<string | undefined> {
    await this.#copying;
    const key = `${this.core.projectId()}/${url}`;
    if (!this.#recent.has(key)) {
      const image = await this.core.host.attempt("image.read", { projectId: this.core.projectId(), url });
      if (!image.ok) return undefined;
      if (this.#recent.size >= IMAGES_KEPT) this.#recent.delete(this.#recent.keys().next().value!);
      this.#recent.set(key, `data:${mediaTypeOf(url)};base64,${image.value.base64}`);
    }
    return this.#recent.get(key);
  }
}
