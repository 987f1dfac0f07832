import { join } from "node:path";
import {
  createAgentSession,
  createEventBus,
  DefaultResourceLoader,
  SessionManager,
  type AgentSession,
  type EventBus,
  type ExtensionFactory,
} from "@earendil-works/pi-coding-agent";
import { z } from "zod";
import type { Meter } from "../../application/agent/budget.ts";
import { REVISION_CHANNEL, type ModelSession } from "../../application/agent/ports.ts";
import type { Assignment } from "../../application/contracts/agent.ts";
import type { Price } from "../../domain/budget/budget.ts";
import { done, ok, refuse, type Result } from "../../domain/result.ts";
import { readConfiguration } from "./configuration.ts";
import { fitToWindow, leaveRoomToReply } from "./context-window.ts";
import { confinedFileTools } from "./file-tools.ts";
import { meterRequests } from "./metering.ts";

const YIELD_ENTRY = "scribe.yield";
const Yield = z.object({ revision: z.int() });

export interface Extensions {
  factories: ExtensionFactory[];
  toolNames: string[];
  meter: Meter;
}

/** Continues the project's durable session, with Scribe's extensions and nothing found on disk. */
export async function openPiSession(
  assignment: Assignment,
  extensions: Extensions,
): Promise<Result<ModelSession>> {
  const { workspace: cwd, piFolder: agentDir, prompts } = assignment;
  const configuration = await readConfiguration(agentDir, cwd);
  if (!configuration.ok) return configuration;
  leaveRoomToReply(configuration.value.modelRuntime);
  meterRequests(configuration.value.modelRuntime, extensions.meter);

  const eventBus = createEventBus();
  const resourceLoader = new DefaultResourceLoader({
    cwd,
    agentDir,
    eventBus,
    settingsManager: configuration.value.settingsManager,
    extensionFactories: extensions.factories,
    // Keeps Pi's default prompt even if the folder holds a SYSTEM.md.
    systemPromptOverride: () => undefined,
    appendSystemPromptOverride: () => [prompts.instructions],
    noExtensions: true,
    noSkills: true,
    noContextFiles: true,
    noPromptTemplates: true,
    noThemes: true,
  });
  await resourceLoader.reload();

  const customTools = confinedFileTools(cwd);
  const tools = [...customTools.map(({ name }) => name), ...extensions.toolNames];
  const sessionManager = SessionManager.continueRecent(cwd, join(cwd, ".pi", "sessions"));
  const { session, extensionsResult } = await createAgentSession({
    ...configuration.value,
    cwd,
    agentDir,
    resourceLoader,
    tools,
    customTools,
    sessionManager,
  });
  const [fault] = extensionsResult.errors;
  if (fault) throw new Error(fault.error);
  await session.bindExtensions({ mode: "rpc" });
  assertTools(session, tools);
  fitToWindow(session);
  return ok(new PiSession(session, eventBus));
}

/** Pi ignores a name that it does not know, so the allow-list is checked against the result. */
function assertTools(session: AgentSession, expected: string[]): void {
  const active = session.getActiveToolNames().toSorted().join(", ");
  if (active !== expected.toSorted().join(", ")) throw new Error(`Pi activated the wrong tools: ${active}.`);
}

class PiSession implements ModelSession {
  #isOver = () => false;
  #onText: ((delta: string) => void) | undefined;
  #isAborted = false;

  constructor(
    private readonly session: AgentSession,
    private readonly eventBus: EventBus,
  ) {
    // A tool's own `terminate` works only if every call in its batch sets it.
    const finishTurn = session.agent.finishTurn;
    session.agent.finishTurn = async (turn, signal) => {
      const decision = await finishTurn?.(turn, signal);
      return this.#isOver() ? { action: "end" } : (decision ?? undefined);
    };
    session.subscribe((event) => {
      // Pi forgets an abort that comes while it prepares a run, and would send the request all the same.
      if (event.type === "agent_start" && this.#isAborted) session.agent.abort();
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
    const last = this.session.messages.findLast(({ role }) => role === "assistant");
    if (last?.role !== "assistant" || last.stopReason !== "error") return done;
    return refuse(
      "provider-failed",
      `The model did not answer: ${last.errorMessage ?? "no reason was given"}`,
    );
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
