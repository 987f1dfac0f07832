import { done, messageOf, ok, refuse, type Result } from "../../domain/result.ts";
import { SerialQueue } from "../async/serial-queue.ts";
import type { AgentContract, Assignment } from "../contracts/agent.ts";
import type { Notice } from "../contracts/notice.ts";
import type { Handlers } from "../rpc/contract.ts";
import { assemblePartner, type AssembledPartner } from "./assemble-partner.ts";
import { ProjectWatch } from "./loop/project-watch.ts";
import { modelHandlers, type ModelSetup } from "./model/model-setup.ts";
import type { ModelSession, OpenModelSession } from "./model/ports.ts";
import type { PartnerPorts } from "./ports.ts";
import { planningHandlers } from "./workflow/handlers.ts";

export interface AgentPorts extends PartnerPorts {
  openSession: OpenModelSession;
  openModelSetup(assignment: Assignment): Promise<ModelSetup>;
}

type Assigned = AssembledPartner & { session: ModelSession | undefined };

/** The agent process's work for one project: answers the host, and keeps the partner supplied with a model. */
export class AgentService {
  #assigned: Assigned | undefined;
  /** Opening and closing a session never overlap, and calls that arrive meanwhile wait. */
  readonly #queue = new SerialQueue();
  readonly #watch: ProjectWatch;

  constructor(private readonly ports: AgentPorts) {
    this.#watch = new ProjectWatch(ports.storage);
  }

  readonly handlers: Handlers<AgentContract> = {
    "agent.assign": (assignment) => {
      // Not awaited: the window must not wait for Pi to load.
      void this.#queue.run(() => this.#attachModel(assemblePartner(this.ports, assignment)));
      return done;
    },
    "partner.start": (scope) =>
      this.#use(({ partner }) => partner.start(scope).then(() => ok(partner.state))),
    "partner.stop": () => this.#use(({ partner }) => partner.stop().then(() => ok(partner.state))),
    "review.estimate": () => this.#use(({ review }) => review.estimate()),
    "conversation.ask": (question) => this.#use(({ conversation }) => conversation.ask(question)),
    "conversation.cancel": () => this.#use(({ conversation }) => conversation.cancel()),
    "harness.status": () => this.#use(({ harness }) => ok(harness.status.get())),
    ...planningHandlers((act) => this.#use(act)),
    ...modelHandlers(
      (act) =>
        this.#use(async ({ assignment, hooks }) =>
          act(await this.ports.openModelSetup(assignment), hooks.tools),
        ),
      () => this.#reopen(),
    ),
    "agent.close": () =>
      this.#queue.run(async () => {
        const closing = this.#assigned;
        this.#assigned = undefined;
        await closing?.partner.detach();
        await closing?.writes.settle();
        return done;
      }),
  };

  async hear(notice: Notice): Promise<void> {
    const assigned = await this.#queue.run(() => this.#assigned);
    if (!assigned) return;
    if (notice.type === "project.invalidated") await assigned.writes.settle();
    const { revision, preferences } = await this.#watch.newsIn(notice, assigned.projectId);
    if (preferences) assigned.setLimits(preferences);
    if (revision !== undefined) assigned.session?.announceRevision(revision);
  }

  async #use<T>(act: (assigned: Assigned) => Result<T> | Promise<Result<T>>): Promise<Result<T>> {
    const assigned = await this.#queue.run(() => this.#assigned);
    return assigned ? act(assigned) : refuse("unassigned", "The partner has no project just now. Try again.");
  }

  /** Takes up a changed configuration. */
  async #reopen(): Promise<Result<null>> {
    await this.#queue.run(async () => {
      await this.#assigned?.partner.detach();
      if (this.#assigned) await this.#attachModel(this.#assigned);
    });
    return this.#use(({ session, partner }) =>
      session ? done : refuse("offline", partner.state.diagnostic ?? ""),
    );
  }

  async #attachModel(assembled: AssembledPartner): Promise<void> {
    const { assignment, projectId, partner, hooks, harness } = assembled;
    const loaded = await assembled.load();
    const opened = !loaded.ok
      ? loaded
      : await this.ports
          .openSession(assignment, hooks)
          .catch((error) => refuse("fault", `The partner could not start: ${messageOf(error)}`));
    const session = opened.ok ? opened.value : undefined;
    const contents = await this.ports.storage("project.contents", { projectId });
    if (contents.ok) session?.announceRevision(contents.value.project.revision);
    await harness.discover();
    partner.attach(opened);
    this.#assigned = { ...assembled, session };
  }
}
