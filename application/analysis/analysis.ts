import { unwrapped, type Evidence } from "../../domain/evidence/evidence.ts";
import { isDue, pageOf } from "../../domain/evidence/ledger.ts";
import { FINISHED } from "../../domain/evidence/on-device/progress.ts";
import { bearsOn } from "../../domain/evidence/ranking.ts";
import { ok, type Result } from "../../domain/result.ts";
import type { AnalysisContract } from "../contracts/analysis.ts";
import type { Handlers } from "../rpc/contract.ts";
import { checkUp } from "../storage/data/check-up.ts";
import { NO_SUCH_PROJECT } from "../storage/refusals.ts";
import { bookFactAnswers } from "./book-facts.ts";
import { Checker } from "./checker.ts";
import { verifyAtBlock } from "./draft-quotation.ts";
import { HighlightSearch } from "./highlight-search.ts";
import { IndexedProject } from "./indexed-project.ts";
import { Ledger } from "./ledger.ts";
import { Models } from "./on-device/models.ts";
import { OnDeviceChecker } from "./on-device/on-device-checker.ts";
import type { AnalysisPorts } from "./ports.ts";
import { sourceTextHandlers } from "./source-text.ts";
import { Verifier } from "./verifier.ts";

const MAX_DUE = 200;

function openProject(projectId: string, ports: AnalysisPorts, models: Models) {
  const indexed = new IndexedProject(projectId, ports.openIndex(projectId), ports);
  let onDevice: OnDeviceChecker | undefined;
  return {
    indexed,
    /** Undefined unless it is installed. */
    get onDevice() {
      return models.areInstalled
        ? (onDevice ??= new OnDeviceChecker(indexed, models, ports.clock))
        : undefined;
    },
    verifier: new Verifier(indexed),
    checker: new Checker(indexed),
    ledger: new Ledger(indexed),
    highlights: new HighlightSearch(projectId, indexed),
  };
}
type OpenProject = ReturnType<typeof openProject>;

/** All the slow reading of a project. It runs on a thread beside storage and writes only to its own index. */
export function openAnalysis(ports: AnalysisPorts): Handlers<AnalysisContract> {
  const projects = new Map<string, OpenProject>();
  const models = new Models(ports.models, ports.clock);

  /** Every answer is about the project as it stood when the question was asked, or later. */
  const inProject =
    <Input extends { projectId: string }, Output>(
      answer: (project: OpenProject, input: Input) => Result<Output> | Promise<Result<Output>>,
    ) =>
    (input: Input) => {
      const { projectId } = input;
      if (!ports.stores.projects.get(projectId)) return NO_SUCH_PROJECT;
      async function attempt() {
        const project = projects.get(projectId) ?? openProject(projectId, ports, models);
        projects.set(projectId, project);
        try {
          await project.indexed.catchUp();
          return await answer(project, input);
        } catch (fault) {
          if (projects.get(projectId) === project) projects.delete(projectId);
          project.indexed.index.close(fault);
          throw fault;
        }
      }
      // The second attempt makes a damaged index again.
      return attempt().catch(attempt);
    };

  return {
    ...sourceTextHandlers(ports),
    ...bookFactAnswers(ports),
    "library.checkUp": () => ok(checkUp(ports.stores, ports.clock)),
    "evidence.search": inProject(async ({ indexed, onDevice }, input) => {
      const { query, within = "sources", limit = 10, isClaim } = input;
      const { search } = indexed;
      const wanted = isClaim ? query : search.completed(within, query);
      const ranked = search.find(within, wanted);
      const byMeaning = within === "sources" && (await onDevice?.search(wanted, ranked, limit, isClaim));
      const passages = byMeaning || (isClaim ? ranked.filter(bearsOn) : ranked).slice(0, limit);
      return ok({
        passages: passages.map((found) => ({
          ...indexed.evidenceOf(found),
          ...(within === "draft" && { heading: indexed.headingOver(found.candidate) }),
          text: unwrapped(found.candidate.text),
        })),
      });
    }),
    "sources.haveWords": inProject(({ indexed }, { words }) =>
      ok(words.filter((word) => indexed.search.hasWord("sources", word))),
    ),
    "claims.due": inProject(async ({ ledger }) =>
      ok((await ledger.entries()).filter(isDue).slice(0, MAX_DUE)),
    ),
    "claims.list": inProject(async ({ ledger, onDevice }, query) =>
      ok(pageOf([...(await ledger.entries()), ...(onDevice?.verdicts.entries() ?? [])], query)),
    ),
    "claims.coverage": inProject(async ({ ledger }) => ok(await ledger.coverage())),
    "highlights.list": inProject(async ({ highlights }, query) => ok(await highlights.list(query))),
    "highlights.search": inProject(({ highlights }, { query, limit }) => ok(highlights.search(query, limit))),
    "checks.find": inProject(async ({ checker, onDevice }) => {
      const { findings, readRevision } = await checker.run();
      return ok({ findings: [...findings, ...(onDevice?.verdicts.findings(findings) ?? [])], readRevision });
    }),
    "checker.step": inProject(
      ({ onDevice }, request) => onDevice?.step(request) ?? ok({ progress: FINISHED, hasNewCards: false }),
    ),
    "provenance.tally": inProject(async ({ checker, onDevice }, { documentId }) =>
      ok(await checker.provenance.tally(documentId, onDevice?.verdicts)),
    ),
    "provenance.marks": inProject(async ({ checker, onDevice }, { documentId, blockIds }) =>
      ok(await checker.provenance.marks(documentId, blockIds, onDevice?.verdicts)),
    ),
    "provenance.markAt": inProject(async ({ checker, onDevice }, { documentId, kind, index }) =>
      ok(await checker.provenance.markAt(documentId, kind, index, onDevice?.verdicts)),
    ),
    "evidence.verify": inProject(({ indexed, verifier }, { quotes, about }) => {
      const evidence: Evidence[] = [];
      for (const cited of quotes) {
        const verified = verifyAtBlock(indexed, cited) ?? verifier.verify(cited, about);
        if (!verified.ok) return verified;
        evidence.push(verified.value);
      }
      return ok(evidence);
    }),
  };
}
