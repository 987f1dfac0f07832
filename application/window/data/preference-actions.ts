import type { ProjectEvent } from "../../../domain/data/delivery/event.ts";
import { DEFAULT_PREFERENCES, type Preferences } from "../../../domain/data/preferences.ts";
import { Observable } from "../../async/signal.ts";
import type { HostRequests } from "../host-requests.ts";

export class PreferenceActions {
  readonly current = new Observable(DEFAULT_PREFERENCES);

  constructor(private readonly host: HostRequests) {}

  async load(): Promise<void> {
    const stored = await this.host.ask("preferences.get", null);
    if (stored) this.current.set(stored);
  }

  /** Takes only what the shell sets. The rest comes from this window, which may be ahead of storage. */
  hear(event: ProjectEvent): void {
    if (event.type !== "preferences.changed") return;
    const [current, { screenReaderDetected }] = [this.current.get(), event.preferences];
    if (screenReaderDetected !== current.screenReaderDetected)
      this.current.set({ ...current, screenReaderDetected });
  }

  /** Shows at once, and goes back if storage refuses it. */
  async update(changes: Partial<Preferences>): Promise<void> {
    this.current.set({ ...this.current.get(), ...changes });
    if (!(await this.host.ask("preferences.update", changes))) await this.load();
  }
}
