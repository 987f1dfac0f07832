import type { ProjectSnapshot } from "../../application/contracts/library.ts";
import type { PartnerState } from "../../application/contracts/partner.ts";
import type { Host } from "../../application/host/host.ts";
import { counted, figure } from "../../domain/counted.ts";
import { withoutObjects } from "../../domain/evidence/claim.ts";
import { unwrapped } from "../../domain/evidence/evidence.ts";
import { describeTally, TOTAL_COLUMNS, type Tally } from "../../domain/evidence/provenance.ts";
import { quoteOf } from "../../domain/manuscript/anchor/anchor.ts";
import { describeSpend } from "../../domain/partner/budget.ts";
import { runChecker } from "./checker-commands.ts";
import { orFail, rereadSources, type CommandPorts, type JsonOptions } from "./context.ts";
import { namesOf } from "./places.ts";
import { warnOfUnreadScans } from "./recognise-command.ts";
import { print, printJson, showProgress } from "./terminal.ts";

function printSuggestions(
  { documents, sources, suggestions: open, queued }: ProjectSnapshot,
  asJson = false,
  moreJson: object | false = {},
): void {
  const titles = new Map(documents.map(({ id, title }) => [id, title]));
  const suggestions = open.map(({ id, documentId, kind, title, body, evidence, author, ...words }) => ({
    id,
    document: titles.get(documentId),
    kind,
    quote: words.footnoteQuote ?? quoteOf(words.anchor),
    title,
    body,
    replacement: words.rewording ?? words.replacement,
    evidence: evidence.map((each) => ({ ...each, ...namesOf(each, sources) })),
    author,
    model: author.name,
  }));
  if (queued.length > 0) {
    const count = counted(queued.length, "more suggestion waits", "more suggestions wait");
    console.error(
      `${count} for room. Settle some in the window, or raise Open suggestions in Settings → Limits.`,
    );
  }
  if (asJson) return printJson({ suggestions, ...moreJson });

  const reports = suggestions.map(({ document, kind, quote, title, body, replacement, evidence }) =>
    [
      `${title} (${kind}, in ${document})`,
      `  “${withoutObjects(quote)}”`,
      kind !== "note" && `  ${kind === "edit" ? "→" : "+"} “${replacement}”`,
      body && `  ${body}`,
      ...evidence.map((each) => `  ${each.place}: “${unwrapped(each.quote)}”`),
    ]
      .filter(Boolean)
      .join("\n"),
  );
  print(reports.join("\n\n") || "No suggestions.");
}

async function claimsOf({ storage }: Host, { project, documents, sources }: ProjectSnapshot) {
  const query = { documentId: project.openDocumentId, isWholeProject: true, limit: Number.MAX_SAFE_INTEGER };
  const { entries } = orFail(await storage.call("claims.list", { projectId: project.id, ...query }));
  return entries.map(({ documentId, sentence, verdict, note, evidence, standing, model }) => ({
    document: documents.find(({ id }) => id === documentId)?.title,
    sentence,
    verdict,
    note,
    evidence: evidence.map((each) => ({ ...each, ...namesOf(each, sources) })),
    standing,
    model,
  }));
}

function rested({ partner }: Host): Promise<PartnerState> {
  return new Promise((resolve) => {
    const check = (state: PartnerState | undefined) => {
      if (state && state.status !== "working") resolve(state);
      else if (state?.review)
        showProgress(`Reviewed ${state.review.readWords} of ${state.review.totalWords} words…`);
    };
    partner.subscribe(check);
    check(partner.get());
  });
}

/** Said at the outset, while Ctrl+C still saves nearly all of it. */
async function announceBudget({ agent }: Host): Promise<void> {
  const estimate = await agent.call("review.estimate", null);
  if (!estimate.ok || estimate.value.words === 0 || !process.stderr.isTTY) return;
  const { words, budget } = estimate.value;
  console.error(`Reviewing ${words.toLocaleString("en")} words, for at most ${describeSpend(budget)}.`);
}

export async function review(
  { host }: CommandPorts,
  options: JsonOptions & { all?: boolean },
): Promise<void> {
  orFail(await host.start(options.project));
  await rereadSources(host);
  orFail(await host.loadPi());
  const snapshot = async () =>
    orFail(await host.storage.call("project.snapshot", { projectId: host.project.projectId }));
  const documentId = (await snapshot()).project.openDocumentId;

  await runChecker(host, "sources");
  if (options.all) await announceBudget(host);
  showProgress("The partner is reading…");
  orFail(
    await host.agent.call("partner.start", options.all ? { type: "all" } : { type: "caret", documentId }),
  );
  const { status, diagnostic, isHeld } = await rested(host);
  if (isHeld && status === "waiting")
    throw new Error("A workflow is open in this project. Finish or cancel it in the Plan tab.");
  if (status !== "offline") {
    const reviewed = await snapshot();
    printSuggestions(reviewed, options.json, options.json && { claims: await claimsOf(host, reviewed) });
  }
  if (status !== "waiting") throw new Error(`${status}: ${diagnostic ?? "the partner did not finish."}`);
}

function totalsTable({ totals }: Tally): string {
  if (totals.length === 0) return "Nothing is quoted from the sources.";
  const rows = totals.map((total) => [
    ...TOTAL_COLUMNS.map(({ field, heading }) => figure(total[field]).padStart(heading.length)),
    total.title,
  ]);
  return [[...TOTAL_COLUMNS.map(({ heading }) => heading), "Source"], ...rows]
    .map((row) => row.join("  "))
    .join("\n");
}

export async function check(
  { host }: CommandPorts,
  options: JsonOptions & { totals?: boolean },
): Promise<void> {
  const { projectId } = orFail(await host.startStorage(options.project));
  await rereadSources(host);
  await runChecker(host, "everything");
  showProgress("Checking quotations, figures and names…");
  orFail(await host.storage.call("checks.run", { projectId }));
  const snapshot = orFail(await host.storage.call("project.snapshot", { projectId }));
  const suggestions = snapshot.suggestions.filter(({ author }) => author.kind === "check");
  const tally = orFail(await host.storage.call("provenance.tally", { projectId }));
  const { counts, totals } = tally;
  showProgress("");
  warnOfUnreadScans(snapshot.sources);
  printSuggestions(
    { ...snapshot, suggestions, queued: [] },
    options.json,
    options.totals ? { counts, totals } : {},
  );
  if (options.json) return;
  print(`\n${describeTally(tally)}`);
  if (options.totals) print(`\n${totalsTable(tally)}`);
}
