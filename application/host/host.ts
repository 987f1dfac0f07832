import { done, ok, type Result } from "../../domain/result.ts";
import { SerialQueue } from "../async/serial-queue.ts";
import { Observable, Signal } from "../async/signal.ts";
import type { AgentContract, PromptSet } from "../contracts/agent.ts";
import type { Notice } from "../contracts/notice.ts";
import type { PartnerState } from "../contracts/partner.ts";
import { storageContract, type StorageContract } from "../contracts/storage.ts";
import { dispatcher, forwardTo, typed, type Dispatch } from "../rpc/contract.ts";
import { ActivityRing } from "./activity-ring.ts";
import type { ChildLink } from "./child-link.ts";
import type { DataFolder, LoadPrompts } from "./ports.ts";

export interface OpenProject {
  projectId: string;
  workspace: string;
}

/** Starts the two child processes in order, carries news between them, sees to their restarts, and stops them. */
export class Host {
  /** Everything that a window or a command may want to hear. */
  readonly notices = new Signal<Notice>();
  /** Undefined until the agent process has loaded Pi. */
  readonly partner = new Observable<PartnerState | undefined>(undefined);
  readonly activity = new ActivityRing(Date.now, (notice) => this.notices.emit(notice));
  #project: OpenProject | undefined;
  /** From when storage loses its database until it has one again. */
  #displacement: PromiseWithResolvers<void> | undefined;
  #wantsAgent = false;
  #wantsPi = false;
  /** Read once, so that every agent process of a launch gets the same. */
  #prompts: Result<PromptSet> | undefined;
  /** Switching projects and stopping never overlap. */
  readonly #queue = new SerialQueue();

  constructor(
    readonly storage: ChildLink<StorageContract>,
    readonly agent: ChildLink<AgentContract>,
    private readonly folder: DataFolder,
    private readonly loadPrompts: LoadPrompts,
    /** Makes sure that the data folder is at its path, and is still this Scribe's alone. */
    private readonly reclaimFolder: () => Result<null> = () => done,
  ) {
    storage.notices.subscribe((notice) => {
      if (notice.type === "storage.displaced") this.#displacement ??= Promise.withResolvers();
      this.#broadcast(notice);
    });
    storage.restarted.subscribe(() => {
      if (this.#displacement) return void this.#queue.run(() => this.#resume());
      // It may have died between a commit and telling of it.
      this.#broadcast({ type: "project.invalidated" });
      // An agent that started while storage was away has gone offline for want of it.
      const isOffline = (this.partner.get()?.status ?? "offline") === "offline";
      if (isOffline) void this.#queue.run(() => this.#restartAgent());
    });
    agent.died.subscribe(() => this.#reportAgentDeath());
    agent.restarted.subscribe(() => void this.#assignAgent());
    agent.notices.subscribe((notice) => {
      if (notice.type === "agent.runtime") this.partner.set(notice.state);
      this.activity.relay(notice);
    });
  }

  /** Waits out a change of project, so that nothing meant for the next reaches the agent that is closing. */
  readonly callAgent = typed<AgentContract>(async (name, input) => {
    await this.#queue.run(() => undefined);
    return (this.agent.call as Dispatch)(name, input);
  });

  /** Defined while storage is putting a displaced database right. */
  get recovery(): Promise<void> | undefined {
    return this.#displacement?.promise;
  }

  get project(): OpenProject {
    if (!this.#project) throw new Error("Storage has not been started.");
    return this.#project;
  }

  /** All that must be running before a window opens. A refusal is fatal. */
  async start(projectName: string | undefined): Promise<Result<null>> {
    const opened = await this.startStorage(projectName);
    return opened.ok ? this.#startAgent() : opened;
  }

  async startStorage(projectName: string | undefined): Promise<Result<OpenProject>> {
    const started = await this.storage.start({
      child: "storage",
      cwd: this.folder.root,
      env: {},
      prepareRestart: this.reclaimFolder,
    });
    return started.ok ? this.#selectProject(projectName) : started;
  }

  /** Windows hydrate again and turn to the project's open document. The partner starts afresh, stopped. */
  openProject(idOrName: string): Promise<Result<null>> {
    return this.#queue.run(async () => {
      const opened = await this.#selectProject(idOrName);
      if (!opened.ok) return opened;
      this.partner.set(undefined);
      this.notices.emit({ type: "project.invalidated" });
      return this.#restartAgent();
    });
  }

  /** Takes a second of processor time, so a window asks once it can be typed in. The end shows in `partner`. */
  loadPi(): Promise<Result<null>> {
    return this.#queue.run(() => {
      if (this.#wantsPi) return done;
      this.#wantsPi = true;
      return this.#assignAgent();
    });
  }

  stop(): Promise<void> {
    return this.#queue.run(async () => {
      this.#wantsAgent = false;
      await this.#stopAgent();
      await this.storage.stop(() => this.storage.call("storage.close", null));
    });
  }

  /** The library may be another one now, and lack the open project. */
  async #resume(): Promise<void> {
    const displacement = this.#displacement;
    this.#displacement = undefined;
    if (!(await this.#selectProject(this.#project?.projectId)).ok) await this.#selectProject(undefined);
    this.partner.set(undefined);
    this.notices.emit({ type: "project.invalidated" });
    displacement?.resolve();
    await this.#restartAgent();
  }

  async #selectProject(name: string | undefined): Promise<Result<OpenProject>> {
    const opened = await this.storage.call("project.open", { name });
    if (!opened.ok) return opened;
    this.#project = { projectId: opened.value.project.id, workspace: opened.value.workspace };
    return ok(this.#project);
  }

  /** Resolves at the handshake. */
  async #startAgent(): Promise<Result<null>> {
    const prompts = (this.#prompts ??= this.loadPrompts());
    if (!prompts.ok) return prompts;
    this.#wantsAgent = true;
    const started = await this.agent.start(
      // Offline stops Pi's own downloads and catalogue refreshes; model requests are unaffected.
      {
        child: "agent",
        cwd: this.project.workspace,
        env: { PI_OFFLINE: "1", PI_CODING_AGENT_DIR: this.folder.pi },
      },
      dispatcher(storageContract, forwardTo(storageContract, this.storage.call), "agent"),
    );
    return started.ok ? this.#assignAgent() : started;
  }

  async #assignAgent(): Promise<Result<null>> {
    if (!this.#wantsPi) return done;
    const prompts = (this.#prompts ??= this.loadPrompts());
    if (!prompts.ok) return prompts;
    return this.agent.call("agent.assign", {
      ...this.project,
      piFolder: this.folder.pi,
      prompts: prompts.value,
    });
  }

  async #restartAgent(): Promise<Result<null>> {
    if (!this.#wantsAgent) return done;
    await this.#stopAgent();
    return this.#startAgent();
  }

  #stopAgent(): Promise<void> {
    return this.agent.stop(() => this.agent.call("agent.close", null));
  }

  #broadcast(notice: Notice): void {
    this.agent.notify(notice);
    this.notices.emit(notice);
  }

  /** It comes back stopped, so that a cycle which kills it cannot spend money in a loop. */
  #reportAgentDeath(): void {
    const last = this.partner.get();
    const diagnostic = "The partner's process ended unexpectedly.";
    const state: PartnerState = { status: "offline", cycles: 0, diagnostic };
    this.partner.set(state);
    this.activity.failRunning();
    this.activity.relay({ type: "agent.runtime", state });
    if (!last || last.status === "offline" || last.status === "stopped") return;
    this.notices.emit({ type: "host.alert", message: `${diagnostic} Choose Start Agent to carry on.` });
  }
}
