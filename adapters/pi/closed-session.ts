import type { AssistantMessage } from "@earendil-works/pi-ai";
import {
  createAgentSession,
  DefaultResourceLoader,
  type AgentSession,
  type EventBus,
  type ExtensionFactory,
  type SessionManager,
} from "@earendil-works/pi-coding-agent";
import type { Activity } from "../../domain/partner/activity.ts";
import { explainFault } from "../../domain/partner/provider-fault.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import { ActivityNarrator, textOf } from "./activity.ts";
import type { PiConfiguration } from "./configuration.ts";
import { fitToWindow } from "./context-window.ts";
import { confinedFileTools, type ShowSource } from "./file-tools.ts";
import { providerName } from "./model-runtime.ts";

/** The only folders that a session knows. */
export interface Folders {
  workspace: string;
  piFolder: string;
  skills: string;
  showSource: ShowSource;
}

interface SessionPlan {
  folders: Folders;
  configuration: PiConfiguration;
  history: SessionManager;
  /** `own` stands in place of Pi's default prompt, and `appended` follows either. */
  prompt: { own?: string; appended?: string };
  factories: ExtensionFactory[];
  toolNames: string[];
  eventBus?: EventBus;
  onActivity: (activity: Activity) => void;
}

export const FILE_TOOL_NAMES = ["read", "grep", "find", "ls"];

/** A Pi session with exactly the tools named, and with nothing that Pi would find on disk by itself. */
export async function createClosedSession(plan: SessionPlan): Promise<AgentSession> {
  const { folders, configuration, prompt, toolNames } = plan;
  const places = { cwd: folders.workspace, agentDir: folders.piFolder };
  const resourceLoader = new DefaultResourceLoader({
    ...places,
    eventBus: plan.eventBus,
    settingsManager: configuration.settingsManager,
    extensionFactories: plan.factories,
    // Without both, a SYSTEM.md or APPEND_SYSTEM.md loads whatever the flags below say.
    systemPromptOverride: () => prompt.own,
    appendSystemPromptOverride: () => (prompt.appended ? [prompt.appended] : []),
    noExtensions: true,
    noSkills: true,
    noContextFiles: true,
    noPromptTemplates: true,
    noThemes: true,
  });
  await resourceLoader.reload();

  const { session, extensionsResult } = await createAgentSession({
    ...configuration,
    ...places,
    resourceLoader,
    thinkingLevel: thinkingLevelOf(configuration),
    tools: toolNames,
    customTools: confinedFileTools(folders.workspace, folders.showSource, [folders.skills]),
    sessionManager: plan.history,
  });
  const [fault] = extensionsResult.errors;
  if (fault) throw new Error(fault.error);
  const narrator = new ActivityNarrator(session, plan.onActivity);
  await session.bindExtensions({ mode: "rpc", onError: narrator.hearFault });
  assertTools(session, toolNames);
  fitToWindow(session);
  session.subscribe(narrator.hear);
  return session;
}

/** Left to itself, Pi keeps the level that the session last had, which may be that of another model. */
const thinkingLevelOf = ({ model, settingsManager }: PiConfiguration) =>
  (model && settingsManager.getModelThinkingLevel(model.provider, model.id)) ??
  settingsManager.getDefaultThinkingLevel() ??
  "medium";

/** Pi ignores a name that it does not know, so the allow-list is checked against the result. */
function assertTools(session: AgentSession, expected: string[]): void {
  const active = session.getActiveToolNames().toSorted().join(", ");
  if (active !== expected.toSorted().join(", ")) throw new Error(`Pi activated the wrong tools: ${active}.`);
}

/** A tool's own `terminate` works only if every call in its batch sets it. */
export function endRunsWhen({ agent }: AgentSession, isOver: () => boolean): void {
  const finishTurn = agent.finishTurn;
  agent.finishTurn = async (turn, signal) => {
    const decision = await finishTurn?.(turn, signal);
    return isOver() ? { action: "end" } : (decision ?? undefined);
  };
}

/** Pi forgets an abort that comes before a run has begun, and after one in a tool call it still summarises. */
export function sendNothingWhen(session: AgentSession, isAborted: () => boolean): void {
  session.subscribe(({ type }) => {
    if (type === "agent_start" && isAborted()) session.agent.abort();
    if (type === "compaction_start" && isAborted()) session.abortCompaction();
  });
}

/**
 * The words that a run ends on, if it ends on words. Pi reports a provider's failure only in that reply, and
 * drops a failed one from `session.messages` when it hopes to recover.
 */
export async function lastWordsOf(
  session: AgentSession,
  run: () => Promise<void>,
): Promise<Result<{ text: string; isCutOff: boolean }>> {
  let last = undefined as AssistantMessage | undefined;
  const unsubscribe = session.subscribe((event) => {
    if (event.type === "message_end" && event.message.role === "assistant") last = event.message;
  });
  await run().finally(unsubscribe);
  if (last?.stopReason !== "error") {
    const isCutOff = last?.stopReason === "length";
    return ok({
      text: last && (isCutOff || last.stopReason === "stop") ? textOf(last.content) : "",
      isCutOff,
    });
  }
  return refuse(
    "provider-failed",
    explainFault(providerName(session.modelRuntime, last.provider), last.errorMessage),
  );
}
