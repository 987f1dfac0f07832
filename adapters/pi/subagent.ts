import {
  SessionManager,
  SettingsManager,
  type AgentSession,
  type ExtensionFactory,
} from "@earendil-works/pi-coding-agent";
import type { SubagentJob } from "../../application/agent/delegation/ports.ts";
import { takesForms } from "../../domain/partner/local-server.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import {
  createClosedSession,
  endRunsWhen,
  FILE_TOOL_NAMES,
  lastWordsOf,
  sendNothingWhen,
  type Folders,
} from "./closed-session.ts";
import { fillInForms, forceToolCalls } from "./required-call.ts";

/** Runs a job in memory on the partner's own runtime, and so under its meter and with its provider. */
export async function runSubagent(
  partner: AgentSession,
  folders: Folders,
  extension: ExtensionFactory,
  job: SubagentJob,
): Promise<Result<string>> {
  const { agent, signal } = job;
  const { modelRuntime } = partner;
  const provider = partner.model?.provider ?? "";
  const model = agent.model ? modelRuntime.getModel(provider, agent.model) : partner.model;
  if (!model)
    return refuse(
      "unknown-model",
      `${agent.name} names the model ${agent.model}, which ${provider} does not have.`,
    );

  const byForms = job.forms !== undefined && takesForms(`${provider}/${model.id}`);
  const session = await createClosedSession({
    folders,
    configuration: {
      modelRuntime,
      model,
      // A copy, since opening a session resets its settings.
      settingsManager: SettingsManager.inMemory(partner.settingsManager.getGlobalSettings(), {
        projectTrusted: false,
      }),
    },
    history: SessionManager.inMemory(folders.workspace),
    prompt: { own: agent.prompt },
    factories: [extension],
    toolNames: [
      ...FILE_TOOL_NAMES.filter((name) => agent.tools.some((each) => each === name)),
      ...(byForms ? [] : job.tools).map(({ name }) => name),
    ],
    onActivity: (activity) => job.onActivity(activity),
  });
  let turns = 0;
  endRunsWhen(session, () => ++turns >= job.maxTurns || job.isOver?.() === true);
  const abort = () => void session.abort();
  signal.addEventListener("abort", abort);
  sendNothingWhen(session, () => signal.aborted);
  async function ask(message: string): Promise<Result<string>> {
    // Not `prompt`, which would run a task that begins with a slash as a command.
    const words = await lastWordsOf(session, () => session.sendUserMessage(message));
    if (!words.ok) return words;
    const { text, isCutOff } = words.value;
    return ok(text && isCutOff ? `(This report was cut off before its end.)\n\n${text}` : text);
  }
  if (job.forms) forceToolCalls(session);
  try {
    return await (byForms ? fillInForms(session, job, ask) : ask(job.task));
  } finally {
    signal.removeEventListener("abort", abort);
    session.dispose();
  }
}
