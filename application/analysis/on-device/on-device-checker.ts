import { FINISHED, outwardFrom, type CheckerProgress } from "../../../domain/evidence/on-device/progress.ts";
import { mayBeEnglish } from "../../../domain/evidence/proofreading/fragments.ts";
import type { Ranked } from "../../../domain/evidence/ranking.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { Clock } from "../../async/clock.ts";
import { nextTurn } from "../../async/next-turn.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import type { AnalysisContract } from "../../contracts/analysis.ts";
import { CHECKER_FAILED } from "../../contracts/checker.ts";
import type { Input, Output } from "../../rpc/contract.ts";
import type { IndexedProject } from "../indexed-project.ts";
import type { IndexedPassage } from "../ports.ts";
import { DraftSentences } from "./draft-sentences.ts";
import { Judge } from "./judge.ts";
import { Judgements } from "./judgements.ts";
import { MeaningSearch } from "./meaning-search.ts";
import { ModelFailure, type Models } from "./models.ts";
import { SourceVectors } from "./source-vectors.ts";
import { Verdicts } from "./verdicts.ts";

/** A step ends with the first sentence or passage after this, so that the next can follow the caret. */
export const STEP_MS = 500;
/** So many blocks round the caret do not wait until all the sources have been read. */
const URGENT_BLOCKS = 3;

type Request = Input<AnalysisContract, "checker.step">;
type Step = Output<AnalysisContract, "checker.step">;

/** Reads a project with the models, a short step at a time. It does nothing unless it is asked for a step. */
export class OnDeviceChecker {
  readonly verdicts: Verdicts;
  readonly #vectors: SourceVectors;
  readonly #meaning: MeaningSearch;
  readonly #sentences: DraftSentences;
  readonly #judgements: Judgements;
  readonly #judge: Judge;
  /** Judged before all the sources were read, and due again once they are. */
  readonly #judgedEarly = new Set<string>();
  readonly #queue = new SerialQueue();

  constructor(
    private readonly project: IndexedProject,
    models: Models,
    private readonly clock: Clock,
  ) {
    this.#vectors = new SourceVectors(project, models);
    this.#meaning = new MeaningSearch(project, models, this.#vectors);
    this.#sentences = new DraftSentences(project);
    this.#judgements = new Judgements(project);
    this.#judge = new Judge(project, models, this.#meaning);
    this.verdicts = new Verdicts(project, this.#sentences, this.#judgements);
  }

  /** Undefined where the models cannot help. If they have failed, the next step says so. */
  async search(query: string, byWords: Ranked<IndexedPassage>[], limit: number, isClaim?: boolean) {
    if (![query, byWords[0]?.candidate.text ?? query].every(mayBeEnglish)) return undefined;
    try {
      await this.#vectors.catchUp();
      return await this.#meaning.search(query, byWords, limit, isClaim);
    } catch (fault) {
      if (fault instanceof ModelFailure) return undefined;
      throw fault;
    }
  }

  async step(request: Request): Promise<Result<Step>> {
    try {
      return ok(await this.#queue.run(() => this.#step(request)));
    } catch (fault) {
      if (!(fault instanceof ModelFailure)) throw fault;
      return refuse(CHECKER_FAILED, `The on-device checker could not run. ${fault.message}`);
    }
  }

  async #step({ caret, isSourcesOnly }: Request): Promise<Step> {
    const [vectors, judgements] = [this.#vectors, this.#judgements];
    await vectors.catchUp();
    judgements.catchUp();
    const blocks = isSourcesOnly || this.project.sources.size === 0 ? [] : this.#blocksFrom(caret);
    const endsAt = this.clock.now() + STEP_MS;
    const hasTime = () => this.clock.now() < endsAt;
    const isDue = (sentence: string) => judgements.get(sentence)?.isDue ?? true;
    let hasNewCards = false;
    const judgeAll = async (sentences: Iterable<string>) => {
      for (const sentence of sentences)
        if (hasTime() && isDue(sentence)) hasNewCards = (await this.#judgeOne(sentence)) || hasNewCards;
    };

    if (!vectors.isComplete) {
      const urgent = caret ? blocks.slice(0, URGENT_BLOCKS).flat() : [];
      await judgeAll(urgent.filter((sentence) => !this.#judgedEarly.has(sentence)));
      while (hasTime() && !vectors.isComplete) await vectors.readNext();
      if (!vectors.isComplete) return { progress: { stage: "sources", ...vectors.progress }, hasNewCards };
    }
    this.#judgedEarly.clear();
    const all = new Set(blocks.flat());
    await judgeAll(all);
    const left = [...all].filter(isDue).length;
    if (left === 0 && !isSourcesOnly) judgements.keepOnly(all);
    const progress: CheckerProgress =
      left > 0 ? { stage: "draft", done: all.size - left, total: all.size } : FINISHED;
    return { progress, hasNewCards };
  }

  /** The sentences of each block: from the caret outwards, and then the other documents. */
  #blocksFrom(caret: Request["caret"]): string[][] {
    const isOpen = (documentId: string) => Number(documentId === caret?.documentId);
    const documentIds = [...this.project.documents.keys()].toSorted((a, b) => isOpen(b) - isOpen(a));
    return documentIds.flatMap((documentId) => {
      const blocks = [...this.#sentences.of(documentId)];
      const centre = blocks.findIndex(([blockId]) => blockId === caret?.blockId);
      return (centre > 0 ? outwardFrom(blocks, centre) : blocks).map(([, { sentences }]) =>
        sentences.map(({ text }) => text),
      );
    });
  }

  /** Says whether a card may have come, gone or changed. */
  async #judgeOne(sentence: string): Promise<boolean> {
    await nextTurn();
    const isEarly = !this.#vectors.isComplete;
    const earlier = this.#judgements.get(sentence);
    const judged = await this.#judge.judge(sentence, earlier?.answers ?? {});
    this.#judgements.put(sentence, { ...judged, isDue: isEarly });
    if (isEarly) this.#judgedEarly.add(sentence);
    return Boolean(judged.judgement?.card ?? earlier?.judgement?.card);
  }
}
