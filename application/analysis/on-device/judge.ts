import { clausesOf } from "../../../domain/evidence/on-device/clauses.ts";
import { mayBeTheSource } from "../../../domain/evidence/on-device/fit.ts";
import {
  beats,
  concluded,
  conflicting,
  isSurelyContradicted,
  isWorthJudging,
  plainlyFollows,
  turnedRound,
  type Entailment,
  type Judgement,
} from "../../../domain/evidence/on-device/judgement.ts";
import {
  choosePremise,
  nearnessOf,
  piecesOf,
  textOfPremise,
  type Piece,
} from "../../../domain/evidence/on-device/premise.ts";
import { rivalsOf } from "../../../domain/evidence/on-device/rivals.ts";
import { mayBeEnglish } from "../../../domain/evidence/proofreading/fragments.ts";
import { wordsOf } from "../../../domain/evidence/terms.ts";
import type { IndexedProject } from "../indexed-project.ts";
import { Lookup } from "../lookup.ts";
import type { IndexedPassage } from "../ports.ts";
import type { Judged } from "./judgements.ts";
import type { MeaningSearch } from "./meaning-search.ts";
import type { Models } from "./models.ts";
import { fingerprintOf } from "./source-vectors.ts";

const CANDIDATES = 24;
const PASSAGES = 6;
/** In so many of those, sentences are chosen by their meaning as well as their words. */
const PASSAGES_READ_CLOSELY = 2;
const PREMISE_WORDS = { sentence: 120, clause: 50 };
const SENTENCES_SHOWN = 2;

type Entail = (premise: string, claim: string) => Promise<Entailment>;
type SourcePiece = Piece<IndexedPassage>;

/** Judges one sentence against the source that it is most like. */
export class Judge {
  constructor(
    private readonly project: IndexedProject,
    private readonly models: Models,
    private readonly meaning: MeaningSearch,
  ) {}

  async judge(sentence: string, earlier: Judged["answers"]): Promise<Omit<Judged, "isDue">> {
    const lookup = new Lookup(this.project);
    const answers: Judged["answers"] = {};
    const entail: Entail = async (premise, claim) => {
      const key = await fingerprintOf(`${premise}\n${claim}`);
      return (answers[key] ??= earlier[key] ?? (await this.models.entail(premise, claim)));
    };
    const pieces = await this.#piecesFor(sentence, lookup);
    const evidenceOf = (chosen: SourcePiece[]) =>
      chosen.slice(0, SENTENCES_SHOWN).map((piece) => lookup.evidence([piece.passage], piece));
    const found = await this.#conclude(sentence, pieces, entail);
    const judgement = found && { ...found.conclusion, evidence: evidenceOf(found.grounds) };
    const reliance = lookup.reliance();
    // A passage that was found by its meaning alone is unknown to the lookup.
    if (pieces[0]) reliance.sourceIds.push(pieces[0].passage.ownerId);
    return { judgement, reliance, answers };
  }

  /** The sentences of the best passages of the best source, in its own order. */
  async #piecesFor(sentence: string, lookup: Lookup): Promise<SourcePiece[]> {
    const fitted = await this.meaning.fit(sentence, lookup.find(sentence, { candidates: CANDIDATES }));
    const [best] = fitted;
    if (!best || !mayBeTheSource(best) || !mayBeEnglish(best.candidate.text)) return [];
    const passages = fitted.filter(({ candidate }) => candidate.ownerId === best.candidate.ownerId);
    const pieces: SourcePiece[] = [];
    for (const [index, { candidate }] of passages.slice(0, PASSAGES).entries()) {
      const isClose = index < PASSAGES_READ_CLOSELY;
      pieces.push(...(isClose ? await this.meaning.piecesLike(sentence, candidate) : piecesOf(candidate)));
    }
    return pieces.toSorted((a, b) => a.passage.ordinal - b.passage.ordinal || a.from - b.from);
  }

  async #conclude(
    sentence: string,
    pieces: SourcePiece[],
    entail: Entail,
  ): Promise<{ conclusion: Omit<Judgement, "evidence">; grounds: SourcePiece[] } | undefined> {
    const weights = this.#weigh(sentence);
    const grounds = choosePremise(pieces, weights, PREMISE_WORDS.sentence);
    const nearness = nearnessOf(grounds, pieces, weights);
    if (!isWorthJudging(nearness)) return undefined;

    const turned = await this.#turnedRound(sentence, pieces, entail);
    if (turned) return turned;
    const whole = await entail(textOfPremise(grounds, pieces), sentence);
    // Several sentences side by side often seem to contradict what none of them does, so one must do so alone.
    return isSurelyContradicted(whole, nearness) &&
      isSurelyContradicted(await entail(grounds[0]!.text, sentence), nearness)
      ? { conclusion: conflicting(sentence), grounds: grounds.slice(0, 1) }
      : { conclusion: concluded(whole, nearness), grounds };
  }

  /** Looks for a clause that would fit the source far better with one word turned round. */
  async #turnedRound(sentence: string, pieces: SourcePiece[], entail: Entail) {
    for (const span of clausesOf(sentence)) {
      const clause = sentence.slice(span.from, span.to);
      const grounds = choosePremise(pieces, this.#weigh(clause), PREMISE_WORDS.clause);
      const premise = textOfPremise(grounds, pieces);
      for (const rival of rivalsOf(clause, premise, grounds[0]!.text)) {
        const asWritten = await entail(premise, clause);
        if (plainlyFollows(asWritten)) break;
        if (beats(rival, await entail(rival.premise, rival.claim), asWritten))
          return { conclusion: turnedRound(sentence, span, rival), grounds };
      }
    }
    return undefined;
  }

  #weigh(text: string) {
    return this.project.search.weigh("sources", wordsOf(text));
  }
}
