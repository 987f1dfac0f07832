import { mediaTypeOf } from "../../domain/transfer/image.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import type { Alerts } from "./alerts.ts";

const IMAGES_KEPT = 12;

/** The images of the open project. Each method that stores one gives its address there. */
export class ImageActions {
  readonly #recent = new Map<string, string>();

  constructor(
    private readonly bridge: DesktopBridge,
    readonly alerts: Alerts,
    private readonly projectId: () => string,
  ) {}

  async add(base64: string): Promise<string | undefined> {
    return this.alerts.unwrap(await this.bridge.call("image.add", { projectId: this.projectId(), base64 }))
      ?.url;
  }

  async fetch(url: string): Promise<string | undefined> {
    return this.alerts.unwrap(await this.bridge.call("image.fetch", { projectId: this.projectId(), url }))
      ?.url;
  }

  /** A data URL, which unlike a blob's cannot be opened as a page with Scribe's origin. Undefined if absent. */
  async read(url: string): Promise<string | undefined> {
    const key = `${this.projectId()}/${url}`;
    if (!this.#recent.has(key)) {
      const image = await this.bridge.call("image.read", { projectId: this.projectId(), url });
      if (!image.ok) return undefined;
      if (this.#recent.size >= IMAGES_KEPT) this.#recent.delete(this.#recent.keys().next().value!);
      this.#recent.set(key, `data:${mediaTypeOf(url)};base64,${image.value.base64}`);
    }
    return this.#recent.get(key);
  }
}
