import {
  createEventBus,
  type AgentSession,
  type CustomEntry,
  type EventBus,
  type ExtensionFactory,
  type SessionEntry,
} from "@earendil-works/pi-coding-agent";
import { z } from "zod";
import type { SubagentJob } from "../../application/agent/delegation/ports.ts";
import {
  REVISION_CHANNEL,
  type ModelSession,
  type PartnerHooks,
} from "../../application/agent/model/ports.ts";
import type { Assignment } from "../../application/contracts/agent.ts";
import type { Activity } from "../../domain/partner/activity.ts";
import type { Price } from "../../domain/partner/budget.ts";
import { shareWindow, summaryPointAtRest } from "../../domain/partner/reading/window.ts";
import { done, ok, refuse, type Result } from "../../domain/result.ts";
import { textOf } from "./activity.ts";
import {
  createClosedSession,
  endRunsWhen,
  FILE_TOOL_NAMES,
  lastWordsOf,
  sendNothingWhen,
} from "./closed-session.ts";
import { readConfiguration } from "./configuration.ts";
import { leaveRoomToReply, summariseAt, windowLearner } from "./context-window.ts";
import { meterRequests } from "./metering.ts";
import { continueSession, forgetSummarised, lastProviderOf } from "./session-history.ts";
import { runSubagent } from "./subagent.ts";
import { refuseTruncated } from "./truncation.ts";
import { reportSilence, waitOutRateLimits } from "./waiting.ts";

const CUT_OFF = refuse("cut-off", "The answer was cut off, as it reached the limit on one reply.");

const YIELD_ENTRY = "scribe.yield";
const Yield = z.object({ revision: z.int() });
const isYield = (entry: SessionEntry): entry is CustomEntry =>
  entry.type === "custom" && entry.customType === YIELD_ENTRY;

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
  const showingDelays = (listener: Pick<SubagentJob, "onActivity">) => (activity: Activity) => {
    hooks.harness.noteDelay(activity);
    listener.onActivity(activity);
  };
  const onActivity = showingDelays(hooks);
  const runtime = configuration.value.modelRuntime;
  reportSilence(runtime, onActivity);
  waitOutRateLimits(runtime, onActivity);
  refuseTruncated(runtime, (tokens, model) => learnWindow(tokens, model));
  leaveRoomToReply(runtime);
  meterRequests(runtime, hooks.meter);

  const folders = { workspace, piFolder, skills: extensions.skillsFolder, showSource: hooks.showSource };
  const eventBus = createEventBus();
  const session = await createClosedSession({
    folders,
    configuration: configuration.value,
    history,
    prompt: { appended: prompts.instructions },
    factories: extensions.forPartner,
    toolNames: [...FILE_TOOL_NAMES, ...hooks.tools.map(({ name }) => name)],
    eventBus,
    onActivity,
  });
  const learnWindow = windowLearner(session);
  return ok(
    new PiSession(session, eventBus, (job) =>
      runSubagent(session, folders, extensions.forSubagent(job), { ...job, onActivity: showingDelays(job) }),
    ),
  );
}

/** Gives all that the model has said so far. A reply that failed or was cut off gives way to the one that Pi asks for next. */
function followText(session: AgentSession, onText: (text: string) => void): () => void {
  let earlier = "";
  return session.subscribe((event) => {
    if (event.type !== "message_update" && event.type !== "message_end") return;
    const { message } = event;
    if (message.role !== "assistant" || !textOf(message.content)) return;
    const text = earlier + textOf(message.content);
    onText(text);
    if (event.type === "message_end" && message.stopReason !== "error" && message.stopReason !== "length")
      earlier = `${text}\n\n`;
  });
}

class PiSession implements ModelSession {
  #isOver = () => false;
  #isAborted = false;

  constructor(
    private readonly session: AgentSession,
    private readonly eventBus: EventBus,
    readonly runSubagent: ModelSession["runSubagent"],
  ) {
    endRunsWhen(session, () => this.#isOver());
    sendNothingWhen(session, () => this.#isAborted);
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
    const entry = this.session.sessionManager.getBranch().findLast(isYield);
    return Yield.safeParse(entry?.data).data?.revision;
  }

  announceRevision(revision: number): void {
    this.eventBus.emit(REVISION_CHANNEL, revision);
  }

  async run(message: string, isOver: () => boolean, onText?: (text: string) => void): Promise<Result<null>> {
    this.#isAborted = false;
    this.#isOver = isOver;
    const { session } = this;
    summariseAt(session, shareWindow(this.windowTokens));
    const stopFollowing = onText && followText(session, onText);
    const words = await lastWordsOf(session, () =>
      session.sendCustomMessage(
        { customType: "scribe.cycle", content: message, display: false },
        { triggerTurn: true },
      ),
    ).finally(stopFollowing);
    forgetSummarised(session.sessionManager);
    if (!words.ok) return words;
    return words.value.isCutOff ? CUT_OFF : done;
  }

  async abort(): Promise<void> {
    this.#isAborted = true;
    this.session.clearQueue();
    await this.session.abort();
  }

  recordYield(revision: number): void {
    const history = this.session.sessionManager;
    history.appendCustomEntry(YIELD_ENTRY, { revision, status: "waiting" });
    const branch = history.getBranch();
    const rests = branch.slice(branch.findLastIndex(({ type }) => type === "compaction") + 1).filter(isYield);
    summariseAt(this.session, summaryPointAtRest(rests.length, this.windowTokens));
  }

  async close(): Promise<void> {
    this.session.dispose();
    await this.session.modelRuntime.dispose();
  }
}
