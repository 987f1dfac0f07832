import {
  createEventBus,
  type AgentSession,
  type EventBus,
  type ExtensionFactory,
} from "@earendil-works/pi-coding-agent";
import { z } from "zod";
import type { SubagentJob } from "../../application/agent/delegation/ports.ts";
import { REVISION_CHANNEL, type ModelSession, type PartnerHooks } from "../../application/agent/ports.ts";
import type { Assignment } from "../../application/contracts/agent.ts";
import type { Price } from "../../domain/budget/budget.ts";
import { done, ok, type Result } from "../../domain/result.ts";
import {
  createClosedSession,
  endRunsWhen,
  FILE_TOOL_NAMES,
  lastWords,
  sendNothingWhen,
} from "./closed-session.ts";
import { readConfiguration } from "./configuration.ts";
import { leaveRoomToReply } from "./context-window.ts";
import { meterRequests } from "./metering.ts";
import { continueSession, forgetSummarised, lastProviderOf } from "./session-history.ts";
import { runSubagent } from "./subagent.ts";

const YIELD_ENTRY = "scribe.yield";
const Yield = z.object({ revision: z.int() });

export interface Extensions {
  skillsFolder: string;
  forPartner: ExtensionFactory[];
  forSubagent(job: SubagentJob): ExtensionFactory;
}

/** Continues the project's durable session. */
export async function openPiSession(
  { workspace, piFolder, prompts }: Assignment,
  hooks: PartnerHooks,
  extensions: Extensions,
): Promise<Result<ModelSession>> {
  const history = continueSession(workspace);
  const configuration = await readConfiguration(piFolder, lastProviderOf(history));
  if (!configuration.ok) return configuration;
  leaveRoomToReply(configuration.value.modelRuntime);
  meterRequests(configuration.value.modelRuntime, hooks.meter);

  const folders = { workspace, piFolder, skills: extensions.skillsFolder };
  const eventBus = createEventBus();
  const session = await createClosedSession({
    folders,
    configuration: configuration.value,
    history,
    prompt: { appended: prompts.instructions },
    factories: extensions.forPartner,
    toolNames: [...FILE_TOOL_NAMES, ...hooks.tools.map(({ name }) => name)],
    eventBus,
    onActivity: hooks.onActivity,
  });
  return ok(
    new PiSession(session, eventBus, (job) =>
      runSubagent(session, folders, extensions.forSubagent(job), job),
    ),
  );
}

class PiSession implements ModelSession {
  #isOver = () => false;
  #onText: ((delta: string) => void) | undefined;
  #isAborted = false;

  constructor(
    private readonly session: AgentSession,
    private readonly eventBus: EventBus,
    readonly runSubagent: ModelSession["runSubagent"],
  ) {
    endRunsWhen(session, () => this.#isOver());
    sendNothingWhen(session, () => this.#isAborted);
    session.subscribe((event) => {
      if (event.type !== "message_update") return;
      const update = event.assistantMessageEvent;
      if (update.type === "text_delta") this.#onText?.(update.delta);
      if (update.type === "text_end") this.#onText?.("\n\n");
    });
  }

  get id(): string {
    return this.session.sessionId;
  }

  get model(): string {
    return `${this.session.model?.provider}/${this.session.model?.id}`;
  }

  get windowTokens(): number {
    return this.session.model?.contextWindow ?? 0;
  }

  get price(): Price {
    return this.session.model?.cost ?? { input: 0, output: 0 };
  }

  get yieldedRevision(): number | undefined {
    const entry = this.session.sessionManager
      .getBranch()
      .findLast((each) => each.type === "custom" && each.customType === YIELD_ENTRY);
    return entry?.type === "custom" ? Yield.safeParse(entry.data).data?.revision : undefined;
  }

  announceRevision(revision: number): void {
    this.eventBus.emit(REVISION_CHANNEL, revision);
  }

  async run(message: string, isOver: () => boolean, onText?: (delta: string) => void): Promise<Result<null>> {
    this.#isAborted = false;
    this.#onText = onText;
    this.#isOver = isOver;
    await this.session.sendCustomMessage(
      { customType: "scribe.cycle", content: message, display: false },
      { triggerTurn: true },
    );
    const words = lastWords(this.session);
    forgetSummarised(this.session.sessionManager);
    return words.ok ? done : words;
  }

  async abort(): Promise<void> {
    this.#isAborted = true;
    this.session.clearQueue();
    await this.session.abort();
  }

  recordYield(revision: number): void {
    this.session.sessionManager.appendCustomEntry(YIELD_ENTRY, { revision, status: "waiting" });
  }

  async close(): Promise<void> {
    this.session.dispose();
    await this.session.modelRuntime.dispose();
  }
}
