import { ReadingRecord } from "../../domain/reading/reading-record.ts";
import { done, messageOf, ok, refuse, type Result } from "../../domain/result.ts";
import type { Clock, NewId } from "../clock.ts";
import type { AgentContract, Assignment, PartnerState } from "../contracts/agent.ts";
import type { Handlers } from "../contracts/contract.ts";
import type { Notice } from "../contracts/notice.ts";
import type { AgentStorage } from "../contracts/storage.ts";
import { Briefing } from "./briefing.ts";
import { Partner } from "./partner.ts";
import { partnerTools } from "./partner-tools.ts";
import type { ModelSession, OpenModelSession } from "./ports.ts";
import { Reader } from "./reader.ts";
import { Suggester } from "./suggester.ts";

export interface AgentPorts {
  storage: AgentStorage;
  notify(notice: Notice): void;
  openSession: OpenModelSession;
  clock: Clock;
  newId: NewId;
}

/** The agent process's work for one project: answers the host, and keeps the partner supplied with a model. */
export class AgentService {
  #assigned: Promise<{ projectId: string; partner: Partner; session: ModelSession | undefined }> | undefined;

  constructor(private readonly ports: AgentPorts) {}

  readonly handlers: Handlers<AgentContract> = {
    "agent.assign": (assignment) => {
      // Not awaited: the window must not wait for Pi to load.
      this.#assigned = this.#assign(assignment);
      return done;
    },
    "partner.start": (scope) => this.#withPartner((partner) => partner.start(scope)),
    "partner.stop": () => this.#withPartner((partner) => partner.stop()),
    "agent.close": async () => {
      const assigned = await this.#assigned;
      await assigned?.partner.stop();
      await assigned?.session?.close();
      return done;
    },
  };

  async hear(notice: Notice): Promise<void> {
    if (notice.type !== "project.committed") return;
    const assigned = await this.#assigned;
    const { projectId, event } = notice.delivery;
    if (projectId === assigned?.projectId && "projectRevision" in event) {
      assigned.session?.announceRevision(event.projectRevision);
    }
  }

  async #withPartner(act: (partner: Partner) => Promise<void>): Promise<Result<PartnerState>> {
    const assigned = await this.#assigned;
    if (!assigned) return refuse("unassigned", "The partner has no project yet.");
    await act(assigned.partner);
    return ok(assigned.partner.state);
  }

  async #assign(assignment: Assignment) {
    const { storage, clock, newId } = this.ports;
    const { projectId, prompts } = assignment;
    const record = new ReadingRecord();
    const reader = new Reader(storage, projectId, record);
    const partner = new Partner(reader, new Briefing(storage, projectId, prompts.cycle), clock);
    const suggester = new Suggester(storage, projectId, record, () => partner.state.model ?? "", newId);
    partner.changed.subscribe((state) => this.ports.notify({ type: "agent.runtime", state }));

    const opened = await this.ports
      .openSession(assignment, {
        tools: partnerTools(partner, reader, suggester),
        onRevision: (revision) => partner.noteRevision(revision),
      })
      .catch((error) => refuse("fault", `The partner could not start: ${messageOf(error)}`));
    const session = opened.ok ? opened.value : undefined;
    const snapshot = await storage("project.snapshot", { projectId });
    if (snapshot.ok) session?.announceRevision(snapshot.value.project.revision);
    partner.attach(opened);
    return { projectId, partner, session };
  }
}
