import type { Roster } from "../../domain/partner/delegation/agent.ts";
import type { Clock, NewId } from "../async/clock.ts";
import type { Assignment } from "../contracts/agent.ts";
import type { Notice } from "../contracts/notice.ts";
import type { AgentStorage } from "../contracts/storage.ts";

export interface PartnerPorts {
  storage: AgentStorage;
  notify(notice: Notice): void;
  clock: Clock;
  newId: NewId;
  discoverAgents(assignment: Assignment): Promise<Roster>;
}
