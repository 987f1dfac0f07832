import {
  addPassages,
  describeLabelledPage,
  shownAs,
  takePage,
  type Ground,
  type LabelledPage,
} from "../../../domain/partner/judging/labelled-page.ts";
import { Labels } from "../../../domain/partner/judging/labels.ts";
import { readReport, type PageReport } from "../../../domain/partner/judging/report.ts";
import type { Stretch } from "../../../domain/partner/reading/agenda.ts";
import type { ReadingRecord } from "../../../domain/partner/reading/reading-record.ts";
import { PAGE_HEADING } from "../../../domain/partner/reading/stale-results.ts";
import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { ok, refuse, type Refusal, type Result } from "../../../domain/result.ts";
import type { Reporter } from "../judging/reporter.ts";
import type { CycleQueue } from "./cycle-queue.ts";

const HOW_TO_END = "Call report_page and wait_for_changes together.";
const MORE = "More is waiting, and the next cycle brings it.";
const NO_MORE = "Nothing else is waiting.";
export const NO_PAGE = refuse("no-page", "No page is being checked now. Use create_suggestion instead.");

export interface CycleParts {
  queue: CycleQueue;
  reporter: Reporter;
  record: ReadingRecord;
  shares: () => WindowShares;
}

/** The labelled pages of one cycle, and the model's reports on them. */
export class CyclePages {
  /** A page that the model has asked for in this turn, and so will not see until its next. */
  hasUnseenPage = false;
  /** Sentences have left the queue unseen, so the cycle must not count as finished. */
  failure: Refusal | undefined;
  readonly #labels = new Labels();
  readonly #pages: LabelledPage[] = [];
  readonly #texts: string[] = [];
  #hasReported = false;
  /** Fetched ahead, so that the model is told truly what is left. */
  #ahead: Stretch | undefined;

  constructor(private readonly parts: CycleParts) {}

  get hasMoreToRead(): boolean {
    return this.#ahead !== undefined;
  }

  /** As they were shown. */
  get inHand(): string[] {
    return this.#texts;
  }

  /** The first page, unless there is nothing to read. */
  async open(): Promise<Result<string | undefined>> {
    const { queue, record } = this.parts;
    record.beginCycle();
    const begun = await queue.begin();
    const first = begun.ok ? await queue.next() : begun;
    if (!first.ok) return first;
    return first.value ? this.#take(first.value) : ok(undefined);
  }

  /** A model that asks for a page when it has the last one is shown that again, since it may not have seen it as one. */
  async next(): Promise<Result<string>> {
    if (!this.#ahead || this.#pages.length >= this.parts.shares().pagesPerCycle) {
      return ok(
        this.#hasReported
          ? `This cycle has no further page. ${this.#whatIsLeft} Call wait_for_changes.`
          : `This cycle has no further page. Here is the one in hand.\n\n${this.#texts.at(-1)}\n\n${this.#footer}`,
      );
    }
    this.hasUnseenPage = true;
    return this.#take(this.#ahead);
  }

  async report(report: PageReport): Promise<Result<string>> {
    const { judgements, refusals } = readReport(this.#pages, report);
    const recorded = await this.parts.reporter.record(judgements);
    if (!recorded.ok) return recorded;
    this.#hasReported = true;
    const faults = [...refusals, ...recorded.value];
    return faults.length === 0
      ? ok("Recorded.")
      : refuse("partly-recorded", `${faults.join("\n")}\nSend only those again.`);
  }

  /** A label for a passage that the model has found for itself, so that a verdict can rest on it. */
  labelOf(passage: Ground): string | undefined {
    const page = this.#pages.at(-1);
    if (page) addPassages(page, [passage], this.#labels);
    return page && shownAs(page, passage)?.label;
  }

  get #whatIsLeft(): string {
    return this.#ahead ? MORE : NO_MORE;
  }

  get #footer(): string {
    return `(${this.#whatIsLeft} ${HOW_TO_END})`;
  }

  async #take({ text, items }: Stretch): Promise<Result<string>> {
    const { queue, record, shares } = this.parts;
    const page = takePage(text, items, this.#labels, shares().cyclePageTokens);
    const shown = `${PAGE_HEADING}\n${describeLabelledPage(page)}`;
    const ahead = await queue.next();
    if (!ahead.ok) return (this.failure = ahead);
    this.#ahead = ahead.value;
    this.#pages.push(page);
    this.#texts.push(shown);
    this.#hasReported = false;
    record.noteLabelled(page, text);
    return ok(`${shown}\n\n${this.#footer}`);
  }
}
