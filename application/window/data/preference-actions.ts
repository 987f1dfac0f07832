import type { ProjectEvent } from "../../../domain/data/delivery/event.ts";
import { DEFAULT_PREFERENCES, type Preferences } from "../../../domain/data/preferences/preferences.ts";
import { Observable } from "../../async/signal.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { Alerts } from "../alerts.ts";

export class PreferenceActions {
  readonly current = new Observable(DEFAULT_PREFERENCES);

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly alerts: Alerts,
  ) {}

  async load(): Promise<void> {
    const stored = this.alerts.unwrap(await this.bridge.call("preferences.get", null));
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
    if (!this.alerts.unwrap(await this.bridge.call("preferences.update", changes))) await this.load();
  }
}
