import { commandFor } from "../../../domain/partner/workflow/command.ts";
import type { PlanCommand } from "../../../domain/partner/workflow/decide.ts";
import { isPartnersTurn, needsPanel, type ActivePhase } from "../../../domain/partner/workflow/workflow.ts";
import { done, refuse, type Result } from "../../../domain/result.ts";
import { Signal } from "../../async/signal.ts";
import type { PlanState } from "../../contracts/partner.ts";
import type { Transcript } from "../conversation/transcript.ts";
import type { Partner } from "../loop/partner.ts";
import { CANCELLED, NO_MODEL, type SessionLease, type SessionLock } from "../loop/session-lock.ts";
import type { Reader } from "../reading/reader.ts";
import type { PlanKeeper } from "./plan-keeper.ts";
import type { Specialists } from "./specialists.ts";

const NOTHING_CAME_OF_IT = refuse(
  "stalled",
  "The partner stopped without a question or a proposal. Resume, or write to it below.",
);

export interface PlannerParts {
  keeper: PlanKeeper;
  partner: Partner;
  sessionLock: SessionLock;
  reader: Reader;
  transcript: Transcript;
  specialists: Specialists;
  hasSources: () => Promise<boolean>;
}

/** The model's present run in a workflow. */
export interface Step {
  signal: AbortSignal;
  /** The findings that it has been shown. */
  findings: string | undefined;
}

/** Takes a workflow's steps for as long as it is the partner's turn. Only the writer ever sets it going. */
export class Planner {
  readonly changed = new Signal<PlanState>();
  step: Step | undefined;
  research: { claim: AbortController; ended: Promise<unknown> } | undefined;
  #claim: AbortController | undefined;
  #releaseCycles: (() => void) | undefined;

  constructor(private readonly parts: PlannerParts) {
    parts.keeper.plan.subscribe(() => {
      this.#holdCycles();
      this.changed.emit(this.state);
    });
  }

  get state(): PlanState {
    return { plan: this.parts.keeper.plan.get(), isWorking: this.#claim !== undefined };
  }

  get isActive(): boolean {
    return this.parts.keeper.workflow.phase !== "idle";
  }

  begin(phase: ActivePhase, topic: string): Promise<Result<null>> {
    if (!this.parts.sessionLock.session) return Promise.resolve(NO_MODEL);
    return this.obey({ type: "begin", phase, topic }, { text: `${commandFor(phase)} ${topic}`.trim() });
  }

  reply(words: string): Promise<Result<null>> {
    return this.obey(
      { type: "reply", words },
      { text: words, about: this.parts.keeper.workflow.asking?.question },
    );
  }

  /** Applies the writer's command, drops work that it has made pointless, and goes on if there is more to do. */
  async obey(
    command: PlanCommand,
    said?: { text: string; about?: string | undefined },
  ): Promise<Result<null>> {
    const { keeper, transcript } = this.parts;
    const allowed = keeper.check(command);
    if (!allowed.ok) return allowed;
    if (said) transcript.note({ author: "writer", ...said });
    const { phase } = keeper.workflow;
    const stored = keeper.apply(command);
    if (keeper.workflow.phase !== phase) this.#abandonWork();
    if (!this.#claim && isPartnersTurn(keeper.workflow)) void this.#work();
    return stored;
  }

  #abandonWork(): void {
    this.#claim?.abort();
    this.research?.claim.abort();
    this.#claim = this.research = undefined;
    this.changed.emit(this.state);
  }

  #holdCycles(): void {
    if (this.isActive) this.#releaseCycles ??= this.parts.partner.hold();
    else this.#releaseCycles?.();
    if (!this.isActive) this.#releaseCycles = undefined;
  }

  async #work(): Promise<void> {
    const { keeper, partner, specialists } = this.parts;
    const claim = (this.#claim = new AbortController());
    this.changed.emit(this.state);
    const worked = await partner.attend(claim, async (lease) => {
      let stepped: Result<null> = done;
      while (stepped.ok && isPartnersTurn(keeper.workflow)) {
        stepped = await (needsPanel(keeper.workflow)
          ? specialists.examineDraft(lease.signal)
          : this.#converse(lease));
      }
      return stepped;
    });
    if (claim !== this.#claim) return;
    this.#claim = undefined;
    if (worked.ok) this.changed.emit(this.state);
    else await keeper.apply({ type: "noteProblem", problem: worked.message });
  }

  async #converse({ signal, say }: SessionLease): Promise<Result<null>> {
    const { keeper, reader, transcript } = this.parts;
    const hasSources = await this.parts.hasSources();
    const { phase, untold, findings } = keeper.workflow;
    if (phase === "clarifying" && !findings && hasSources && !signal.aborted) this.#startResearch();

    reader.beginAnswer();
    const remark = transcript.stream();
    this.step = { signal, findings };
    const said = await say(untold.join("\n\n"), remark.update).finally(() => (this.step = undefined));
    // A failure is shown in the Plan tab, beside the way to go on.
    remark.end(done);
    if (!said.ok || signal.aborted) return said.ok ? CANCELLED : said;
    const told = await keeper.apply({ type: "noteTold", count: untold.length });
    const { asking, proposal } = keeper.workflow;
    return asking || proposal || isPartnersTurn(keeper.workflow) ? told : NOTHING_CAME_OF_IT;
  }

  #startResearch(): void {
    if (this.research) return;
    const claim = new AbortController();
    const ended = this.parts.sessionLock.alongside(claim, this.parts.specialists.research(claim.signal));
    this.research = { claim, ended };
    void ended.then(() => this.research?.claim === claim && (this.research = undefined));
  }
}
