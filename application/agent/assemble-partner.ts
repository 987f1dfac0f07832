import { DEFAULT_LIMITS, type Limits } from "../../domain/partner/limits.ts";
import { ReadingRecord } from "../../domain/partner/reading/reading-record.ts";
import { shareWindow } from "../../domain/partner/reading/window.ts";
import { RetryQueue } from "../async/retry-queue.ts";
import type { Assignment } from "../contracts/agent.ts";
import { Budget } from "./budget/budget.ts";
import { Conversation } from "./conversation/conversation.ts";
import { Transcript } from "./conversation/transcript.ts";
import { assembleHarness } from "./delegation/assemble-harness.ts";
import { ReopenedClaims } from "./evidence/reopened-claims.ts";
import { SourceSearch } from "./evidence/source-search.ts";
import { PageBuilder } from "./judging/page-builder.ts";
import { Reporter } from "./judging/reporter.ts";
import { Briefing } from "./loop/briefing.ts";
import { partnerTools } from "./loop/partner-tools.ts";
import { Partner } from "./loop/partner.ts";
import { SessionLock } from "./loop/session-lock.ts";
import type { PartnerPorts } from "./ports.ts";
import { CyclePages } from "./reading/cycle-pages.ts";
import { CycleQueue } from "./reading/cycle-queue.ts";
import { Reader } from "./reading/reader.ts";
import { PageReviewer } from "./review/page-reviewer.ts";
import { ReviewAll } from "./review/review-all.ts";
import { unreadPages } from "./review/unread-pages.ts";
import { InboxLimit } from "./suggestion/inbox-limit.ts";
import { Suggester } from "./suggestion/suggester.ts";
import { assembleWorkflows } from "./workflow/assemble-workflows.ts";

export type AssembledPartner = ReturnType<typeof assemblePartner>;

/** Everything that works on one project and outlives a change of model. */
export function assemblePartner(ports: PartnerPorts, assignment: Assignment) {
  const { projectId, prompts } = assignment;
  const { storage, clock, newId } = ports;
  let chosenLimits: Limits = DEFAULT_LIMITS;
  const limits = () => chosenLimits;

  const writes = new RetryQueue();
  const budget = new Budget(storage, writes, clock, limits);
  const sessionLock = new SessionLock(budget, limits);
  const record = new ReadingRecord();
  const shares = () => shareWindow(sessionLock.session?.windowTokens ?? 0);
  const modelName = () => sessionLock.session?.model ?? "";
  const reader = new Reader(storage, projectId, record, shares);
  const search = new SourceSearch(storage, projectId, () => shares().pageTokens);
  const isAskedFor = (): boolean => partner.state.isHeld === true || review.progress !== undefined;
  const inboxLimit = new InboxLimit(storage, projectId, limits, isAskedFor);
  const builder = new PageBuilder(storage, projectId);
  const reporter = new Reporter(storage, inboxLimit, modelName, newId);
  const review: ReviewAll = new ReviewAll({
    storage,
    projectId,
    sessionLock,
    budget,
    pages: () => unreadPages({ storage, projectId, builder, shares }),
    reviewer: new PageReviewer({
      builder,
      reporter,
      prompts,
      houseRules: () => briefing.houseRules(),
      runAlone: (job, signal) => delegator.runAlone(job, signal),
    }),
  });
  const briefing = new Briefing(storage, projectId, prompts.cycle, () => shares().standingTokens);
  const reopened = new ReopenedClaims(storage, projectId, builder);
  const queue = new CycleQueue({ storage, projectId, builder, reopened, shares });
  const newPages = () => new CyclePages({ queue, reporter, record, shares });
  const partner = new Partner({ sessionLock, queue, newPages, briefing, budget, review, clock, limits });
  const suggester = new Suggester(storage, projectId, record, modelName, newId);
  const transcript = new Transcript(ports, writes, projectId);
  const ownTools = [
    ...partnerTools(partner, reader, suggester, inboxLimit),
    search.tool((passage) => partner.pages?.labelOf(passage)),
  ];
  const { harness, delegator, onActivity } = assembleHarness({
    ...ports,
    projectId,
    search,
    discover: () => ports.discoverAgents(assignment),
    session: () => sessionLock.session,
    shares,
    maxTurns: () => limits().turnsPerCycle,
    meter: budget,
  });
  const workflows = assembleWorkflows({
    storage,
    projectId,
    prompts,
    partner,
    sessionLock,
    reader,
    transcript,
    delegator,
    shares,
  });
  const { planner, keeper } = workflows;
  const conversation = new Conversation(storage, projectId, partner, reader, transcript, planner);
  planner.changed.subscribe((state) => ports.notify({ type: "agent.plan", projectId, state }));
  partner.changed.subscribe((state) => ports.notify({ type: "agent.runtime", state }));

  function setLimits(chosen: Limits): void {
    chosenLimits = chosen;
    partner.checkBudget();
  }

  return {
    assignment,
    projectId,
    partner,
    writes,
    review,
    conversation,
    planner,
    keeper,
    harness,
    hooks: {
      tools: [...ownTools, delegator.tool, ...workflows.tools],
      meter: budget,
      harness,
      workflows: workflows.hooks,
      onActivity,
      houseRules: () => briefing.houseRules(),
      showSource: (name: string, text: string) => briefing.showSource(name, text),
      inHand: () => partner.pages?.inHand ?? reader.inHand,
      onRefusal: (toolName: string) => partner.noteRefusal(toolName),
      onRevision: (revision: number) => partner.noteRevision(revision),
    },
    setLimits,
    /** Must succeed before a model is attached: a partner that does not know its budget may not spend. */
    async load() {
      const preferences = await storage("preferences.get", null);
      if (!preferences.ok) return preferences;
      chosenLimits = preferences.value;
      const planned = await keeper.load();
      return planned.ok ? budget.load() : planned;
    },
  };
}
