import type { MaintenanceReport } from "../../../domain/data/maintenance-report.ts";
import type { Result } from "../../../domain/result.ts";
import { Observable } from "../../async/signal.ts";
import type { BridgeContract } from "../../contracts/bridge.ts";
import type { RecoveryOffer } from "../../contracts/data.ts";
import type { Output } from "../../rpc/contract.ts";
import { isReturn, tellsOfOutage } from "../../rpc/outage.ts";
import type { HostRequests } from "../host-requests.ts";

export type DataTask = "backup" | "verify" | "repair" | "recover";

/** Backups, verification, repair and recovery, as the window offers them. */
export class MaintenanceActions {
  readonly backups = new Observable<Output<BridgeContract, "backup.list"> | undefined>(undefined);
  readonly report = new Observable<MaintenanceReport | undefined>(undefined);
  /** Set when the database cannot be opened. The window then shows nothing else. */
  readonly offer = new Observable<RecoveryOffer | undefined>(undefined);
  /** Where the damaged database went, once the offer has been taken. */
  readonly setAsideIn = new Observable<string | undefined>(undefined);
  readonly running = new Observable<DataTask | undefined>(undefined);
  readonly failure = new Observable<string | undefined>(undefined);

  constructor(private readonly host: HostRequests) {
    host.subscribe((notice) => {
      if (!isReturn(notice) || !tellsOfOutage(this.failure.get() ?? "")) return;
      this.failure.set(undefined);
      void this.listBackups();
    });
  }

  async needsRecovery(): Promise<boolean> {
    const offer = await this.host.attempt("recovery.offer", null);
    if (offer.ok) this.offer.set(offer.value ?? undefined);
    return this.offer.get() !== undefined;
  }

  async recover(): Promise<void> {
    this.setAsideIn.set((await this.#run("recover", this.host.attempt("recovery.accept", null)))?.setAsideIn);
  }

  async listBackups(): Promise<void> {
    const listed = await this.host.attempt("backup.list", null);
    if (listed.ok) this.backups.set(listed.value);
    this.failure.set(this.failure.get() ?? (listed.ok ? listed.value.failure : listed.message));
  }

  async backUp(): Promise<void> {
    await this.#run("backup", this.host.attempt("backup.create", null));
    await this.listBackups();
  }

  async examine(task: "verify" | "repair"): Promise<void> {
    this.report.set(
      (await this.#run(task, this.host.attempt(`maintenance.${task}`, null))) ?? this.report.get(),
    );
    await this.listBackups();
  }

  async #run<T>(task: DataTask, work: Promise<Result<T>>): Promise<T | undefined> {
    this.running.set(task);
    const result = await work;
    this.running.set(undefined);
    this.failure.set(result.ok ? undefined : result.message);
    return result.ok ? result.value : undefined;
  }
}
