import { ok, type Result } from "../../domain/result.ts";
import type { AgentContract, PartnerState } from "../contracts/agent.ts";
import { dispatcher, forwardTo } from "../contracts/contract.ts";
import type { Notice } from "../contracts/notice.ts";
import { storageContract, type StorageContract } from "../contracts/storage.ts";
import { Observable, Signal } from "../signal.ts";
import { ActivityRing } from "./activity-ring.ts";
import type { ChildLink } from "./child-link.ts";
import type { DataFolder, LoadPrompts } from "./ports.ts";

export interface OpenProject {
  projectId: string;
  workspace: string;
}

/** Starts the two child processes in order, carries news between them, and stops them. */
export class Host {
  /** Everything that a window or a command may want to hear. */
  readonly notices = new Signal<Notice>();
  /** Undefined until the agent process has loaded Pi. */
  readonly partner = new Observable<PartnerState | undefined>(undefined);
  readonly activity = new ActivityRing(Date.now, (notice) => this.notices.emit(notice));
  #project: OpenProject | undefined;

  constructor(
    readonly storage: ChildLink<StorageContract>,
    readonly agent: ChildLink<AgentContract>,
    private readonly folder: DataFolder,
    private readonly loadPrompts: LoadPrompts,
  ) {
    storage.notices.subscribe((notice) => {
      agent.notify(notice);
      this.notices.emit(notice);
    });
    agent.notices.subscribe((notice) => {
      if (notice.type === "agent.runtime") this.partner.set(notice.state);
      this.activity.relay(notice);
    });
  }

  get project(): OpenProject {
    if (!this.#project) throw new Error("Storage has not been started.");
    return this.#project;
  }

  /** All that must be running before a window opens. A refusal is fatal. */
  async start(projectName: string | undefined): Promise<Result<null>> {
    const opened = await this.startStorage(projectName);
    return opened.ok ? this.startAgent() : opened;
  }

  async startStorage(projectName: string | undefined): Promise<Result<OpenProject>> {
    const started = await this.storage.start({ child: "storage", cwd: this.folder.root, env: {} });
    if (!started.ok) return started;
    const opened = await this.storage.call("project.open", { name: projectName });
    if (!opened.ok) return opened;
    this.#project = { projectId: opened.value.project.id, workspace: opened.value.workspace };
    return ok(this.#project);
  }

  /** Resolves at the handshake. Pi loads afterwards and reports through `partner`. */
  async startAgent(): Promise<Result<null>> {
    const prompts = this.loadPrompts();
    if (!prompts.ok) return prompts;
    const started = await this.agent.start(
      // Offline stops Pi's own downloads and catalogue refreshes; model requests are unaffected.
      {
        child: "agent",
        cwd: this.project.workspace,
        env: { PI_OFFLINE: "1", PI_CODING_AGENT_DIR: this.folder.pi },
      },
      dispatcher(storageContract, forwardTo(storageContract, this.storage.call), "agent"),
    );
    if (!started.ok) return started;
    return this.agent.call("agent.assign", {
      ...this.project,
      piFolder: this.folder.pi,
      prompts: prompts.value,
    });
  }

  async stop(): Promise<void> {
    await this.agent.call("agent.close", null);
    await this.storage.call("storage.close", null);
    await Promise.all([this.agent.kill(), this.storage.kill()]);
  }
}
