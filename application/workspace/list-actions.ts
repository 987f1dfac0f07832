import type { ListName } from "../../domain/project/lists.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import { Signal } from "../signal.ts";
import type { Alerts } from "./alerts.ts";

/** The open project's house rules and dictionary. */
export class ListActions {
  readonly changed = new Signal<void>();

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly alerts: Alerts,
    private readonly projectId: () => string,
  ) {}

  async read(list: ListName): Promise<string[] | undefined> {
    return this.alerts.unwrap(await this.bridge.call("list.read", { projectId: this.projectId(), list }));
  }

  /** Names what was added and removed, so that an entry which arrived meanwhile stays. */
  async change(list: ListName, add: string[], remove: string[]): Promise<void> {
    this.alerts.unwrap(
      await this.bridge.call("list.change", { projectId: this.projectId(), list, add, remove }),
    );
    this.changed.emit();
  }

  add(list: ListName, entry: string): Promise<void> {
    return this.change(list, [entry], []);
  }

  async knownWords(words: string[]): Promise<string[]> {
    if (words.length === 0) return [];
    const known = await this.bridge.call("dictionary.known", { projectId: this.projectId(), words });
    return known.ok ? known.value : [];
  }
}
