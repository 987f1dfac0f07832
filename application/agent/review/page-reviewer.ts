import { z } from "zod";
import type { ComparedFact } from "../../../domain/evidence/book-facts/comparison.ts";
import { MAX_QUERY_CHARACTERS } from "../../../domain/evidence/evidence.ts";
import { layOutComparison } from "../../../domain/partner/judging/compared-facts.ts";
import {
  addPassages,
  describeLabelledPage,
  describePassages,
  type LabelledPage,
} from "../../../domain/partner/judging/labelled-page.ts";
import type { Labels } from "../../../domain/partner/judging/labels.ts";
import {
  comparisonForm,
  reportForm,
  searchForm,
  secondLookForm,
} from "../../../domain/partner/judging/report-form.ts";
import { readReport, type Judgement } from "../../../domain/partner/judging/report.ts";
import { afterSecondLook, describeDoubts, isDoubt } from "../../../domain/partner/judging/second-look.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import type { PromptSet } from "../../contracts/agent.ts";
import type { Delegator } from "../delegation/delegator.ts";
import type { SubagentJob } from "../delegation/ports.ts";
import { DEADLINE_MINUTES } from "../delegation/timed-slot.ts";
import type { PageBuilder } from "../judging/page-builder.ts";
import { reportTool } from "../judging/report-tool.ts";
import type { Reporter } from "../judging/reporter.ts";
import { tool } from "../model/tool.ts";

export const NO_REPORT = refuse("no-report", "The model did not answer with report_page.");

const TOO_SLOW = refuse(
  "deadline",
  `The model did not finish a page in ${DEADLINE_MINUTES} minutes. ` +
    "Choose a faster one, or give it a smaller Context window in Settings, which makes the pages shorter.",
);

/** The second is for mending a report that was refused. */
const TURNS = { first: 2, second: 3 };
const MAX_QUERIES = 40;

interface Parts {
  runAlone: Delegator["runAlone"];
  builder: PageBuilder;
  reporter: Reporter;
  prompts: Pick<PromptSet, "review" | "second-look" | "compare">;
  houseRules(): Promise<string>;
}

/** Has one page judged in a request of its own, with no history, and records what comes of it. */
export class PageReviewer {
  constructor(private readonly parts: Parts) {}

  async review(page: LabelledPage, labels: Labels, signal: AbortSignal): Promise<Result<null>> {
    const { prompts, reporter } = this.parts;
    if (page.items.length === 0) return done;
    const prompt = await this.#withHouseRules(prompts.review);
    const job = { name: "reviewer", prompt, task: describeLabelledPage(page), maxTurns: TURNS.first };
    const forms = { report_page: () => reportForm(page) };
    const first = await this.#ask([page], { ...job, tools: [], forms }, signal);
    if (!first.ok) return first;
    const recorded = await reporter.record(await this.#lookAgain(page, labels, first.value, signal));
    return recorded.ok ? done : recorded;
  }

  /** Sets side by side the facts that no page has had together. */
  async compare(facts: ComparedFact[], signal: AbortSignal): Promise<Result<null>> {
    const { prompts, reporter } = this.parts;
    if (facts.length === 0) return done;
    const { pages, task, newContradictions } = layOutComparison(facts);
    const job = { name: "reviewer", prompt: await this.#withHouseRules(prompts.compare), task, tools: [] };
    const forms = { report_page: () => comparisonForm(pages) };
    const answer = await this.#ask(pages, { ...job, forms, maxTurns: TURNS.first }, signal);
    const recorded = answer.ok ? await reporter.record(newContradictions(answer.value)) : answer;
    return recorded.ok ? done : recorded;
  }

  async #withHouseRules(prompt: string): Promise<string> {
    return `${prompt}\n\n${await this.parts.houseRules()}`.trim();
  }

  /** If this fails or is stopped, the first verdicts stand: they have been paid for. */
  async #lookAgain(page: LabelledPage, labels: Labels, first: Judgement[], signal: AbortSignal) {
    const { builder, prompts } = this.parts;
    if (!first.some(isDoubt) || !(await builder.hasSources())) return first;
    const doubted = page.items.filter((item) =>
      first.some((each) => each.sentence === item.sentence && isDoubt(each)),
    );
    // It is not shown the first reading's passages or facts, so a label of theirs would be a guess.
    const seen: LabelledPage = { ...page, items: doubted, passages: [], facts: [] };
    const search = tool({
      name: "search_sources",
      description: "Find passages that you have not been shown. Give all your queries at once.",
      parameters: z.object({ queries: z.array(z.string().max(MAX_QUERY_CHARACTERS)).max(MAX_QUERIES) }),
      async run({ queries }) {
        const found = await builder.search(queries, [...page.passages, ...seen.passages]);
        return found.ok
          ? ok(describePassages(addPassages(seen, found.value, labels)) || "Nothing new.")
          : found;
      },
    });
    const forms = {
      search_sources: () => searchForm(Math.min(doubted.length, MAX_QUERIES)),
      report_page: () => secondLookForm(doubted, seen.passages),
    };
    const job = { name: "second-look", prompt: prompts["second-look"], task: describeDoubts(page, first) };
    const second = await this.#ask(
      [seen],
      { ...job, tools: [search], forms, maxTurns: TURNS.second },
      signal,
    );
    return second.ok
      ? afterSecondLook(
          first,
          second.value.map((each) => ({ ...each, page })),
        )
      : first;
  }

  async #ask(
    pages: LabelledPage[],
    job: { name: string; prompt: string } & Pick<SubagentJob, "task" | "tools" | "forms" | "maxTurns">,
    signal: AbortSignal,
  ): Promise<Result<Judgement[]>> {
    // By what they are about, since a model that is asked to mend one entry may send them all again.
    let answers: Map<string, Judgement> | undefined;
    let isWhole = false;
    const report = reportTool(async (given) => {
      const { judgements, refusals } = readReport(pages, given);
      if (judgements.length > 0 || refusals.length === 0) answers ??= new Map();
      for (const each of judgements) {
        const { label } = each.page.items.find(({ sentence }) => sentence === each.sentence)!;
        answers?.set(JSON.stringify([label, each.words, each.verdict, each.title, each.fact]), each);
      }
      isWhole = refusals.length === 0;
      return isWhole
        ? ok("Recorded.")
        : refuse("partly-recorded", `${refusals.join("\n")}\nSend only those again.`);
    });
    const tools = [...job.tools, report];
    const ran = await this.parts.runAlone({ ...job, tools, isOver: () => isWhole }, signal);
    if (answers) return ok([...answers.values()]);
    if (ran.ok) return NO_REPORT;
    return ran.code === TOO_SLOW.code ? TOO_SLOW : ran;
  }
}
