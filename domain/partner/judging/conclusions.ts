import { MAX_FACT_CHARACTERS, wordingOf, type BookFact } from "../../evidence/book-facts/book-fact.ts";
import { MAX_NOTE_CHARACTERS, type Claim, type Verdict } from "../../evidence/claim.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { placeAt, type Anchor } from "../../manuscript/anchor/anchor.ts";
import { findFolded, type Span } from "../../manuscript/text/fold.ts";
import { MAX_BODY_CHARACTERS, type Proposal } from "../../suggestion/suggestion.ts";
import { withoutReasoning, wordingFor } from "../../suggestion/wording.ts";
import { fitsInPlace } from "./fix.ts";
import type { LabelledPage } from "./labelled-page.ts";
import type { Judgement } from "./report.ts";

const GRAVITY: Record<Verdict, number> = { supported: 0, partly_supported: 1, not_found: 2, contradicted: 3 };
const MAX_EVIDENCE = 8;
const MAX_FACTS_A_SENTENCE = 8;
const MAX_TITLE_CHARACTERS = 200;
/** As many as one card can list and still be read. */
const MILD_VERDICTS_A_CARD = 5;
const LISTED_CHARACTERS = { words: 400, reason: 300 };

const TITLES: Record<Verdict, string> = {
  supported: "",
  partly_supported: "This goes further than the source",
  not_found: "No source was found for this",
  contradicted: "The source says otherwise",
};

type OnPage<T> = T & { page: LabelledPage };
export interface Card extends OnPage<Omit<Proposal, "author">> {
  /** Of a shared card: the same without its first claim, in case those words have changed or had their answer. */
  rest?: Card;
}

const clipped = (text: string, characters: number): string =>
  text.length > characters ? `${text.slice(0, characters - 1).toWellFormed()}…` : text;

const distinct = (evidence: Evidence[]): Evidence[] =>
  [...new Map(evidence.map((each) => [`${each.blockId ?? each.source} ${each.quote}`, each])).values()].slice(
    0,
    MAX_EVIDENCE,
  );

/** The words that the model named, if they stand once in the sentence. */
function namedWords({ sentence: { passage, from, to }, words }: Judgement): Span | undefined {
  const [span, twin] = words ? findFolded(passage.text.slice(from, to), words) : [];
  return span && !twin ? { from: from + span.from, to: from + span.to } : undefined;
}

const wholeSentence = ({ sentence }: Judgement): Anchor => placeAt(sentence.passage, sentence).anchor;

/** One for each sentence. Praise for one of its parts must not hide a fault in another, so the gravest stands. */
export function claimsFrom(
  judgements: Judgement[],
): OnPage<Pick<Claim, "anchor" | "verdict" | "note" | "evidence">>[] {
  const verdicts = judgements.filter(({ verdict }) => verdict);
  return Array.from(Map.groupBy(verdicts, ({ sentence }) => sentence).values(), (parts) => {
    const gravestFirst = parts.toSorted((a, b) => GRAVITY[b.verdict!] - GRAVITY[a.verdict!]);
    const [gravest] = gravestFirst as [Judgement];
    const isPartlyFound =
      gravest.verdict === "not_found" && parts.some(({ verdict }) => verdict !== "not_found");
    return {
      page: gravest.page,
      anchor: wholeSentence(gravest),
      verdict: isPartlyFound ? "partly_supported" : gravest.verdict!,
      note: clipped(gravestFirst.flatMap(({ reason }) => reason || []).join(" "), MAX_NOTE_CHARACTERS),
      evidence: distinct(gravestFirst.flatMap(({ evidence }) => evidence)),
    };
  });
}

const onOneLine = (text: string, characters: number): string =>
  clipped(withoutReasoning(text).replace(/\s+/g, " ").trim(), characters);

/** What the judgements of one page give for the book to remember, each once. */
export function factsFrom(judgements: Judgement[]): Pick<BookFact, "anchor" | "about" | "says">[] {
  return [...Map.groupBy(judgements, ({ sentence }) => sentence).values()].flatMap((ofSentence) => {
    const facts = ofSentence
      .flatMap(({ fact }) => fact ?? [])
      .map(({ about, says }) => ({
        anchor: wholeSentence(ofSentence[0]!),
        about: onOneLine(about, MAX_FACT_CHARACTERS.about),
        says: onOneLine(says, MAX_FACT_CHARACTERS.says),
      }))
      .filter(({ about, says }) => about && says);
    return [...new Map(facts.map((fact) => [wordingOf(fact), fact])).values()].slice(0, MAX_FACTS_A_SENTENCE);
  });
}

function titleOf({ title, verdict, evidence }: Judgement): string {
  if (verdict === "contradicted" && evidence.every(({ documentId }) => documentId))
    return "The draft says otherwise elsewhere";
  return (
    clipped(withoutReasoning(title ?? "").trim(), MAX_TITLE_CHARACTERS) ||
    TITLES[verdict ?? "supported"] ||
    "A query"
  );
}

/**
 * A fix becomes an edit only where it is certain which words it replaces, and a verdict's only where it rests on
 * something. An empty one is a field left blank.
 */
function cardOf(judgement: Judgement): Card {
  const { page, sentence, verdict, words = "", fix, reason, evidence } = judgement;
  const place = namedWords(judgement);
  const named = place && placeAt(sentence.passage, place).anchor;
  const wording =
    named && fix && verdict !== "not_found" ? wordingFor("edit", named.quote, words, fix) : undefined;
  const fits = place && wording?.ok && fitsInPlace(sentence, place, wording.value);
  const replacement = fits && wording.value !== named?.quote ? wording.value : "";
  const offer = fix && !replacement && fix !== words ? `Perhaps: “${withoutReasoning(fix)}”` : "";
  return {
    page,
    kind: replacement ? "edit" : "note",
    anchor: named ?? wholeSentence(judgement),
    title: titleOf(judgement),
    body: clipped(`${reason} ${offer}`.trim(), MAX_BODY_CHARACTERS),
    replacement,
    evidence: distinct(evidence),
  };
}

function cardOfMany(judgements: Judgement[]): Card {
  const cards = judgements.map(cardOf);
  if (cards.length === 1) return cards[0]!;
  const lines = judgements.map(({ sentence, reason }, index) => {
    const why = clipped(reason || `${cards[index]!.title}.`, LISTED_CHARACTERS.reason);
    return `“${clipped(sentence.text, LISTED_CHARACTERS.words)}” ${why}`;
  });
  return {
    ...cards[0]!,
    title: `${cards.length} claims from here on are not borne out by the sources`,
    body: lines.join("\n\n"),
    evidence: distinct(cards.flatMap(({ evidence }) => evidence.slice(0, 1))),
    rest: cardOfMany(judgements.slice(1)),
  };
}

/** Every fault reaches the writer. The mild ones, which have no fix, share a card with others of their page. */
export function cardsFrom(judgements: Judgement[]): Card[] {
  const faults = judgements.filter(({ verdict, fact }) => !fact && verdict !== "supported");
  const isMild = (each: Judgement) =>
    each.verdict !== undefined && each.verdict !== "contradicted" && cardOf(each).kind === "note";
  const grave = faults.filter((each) => !isMild(each));
  const cards = grave.map(cardOf);
  for (const [page, mild] of Map.groupBy(faults.filter(isMild), (each) => each.page)) {
    const order = (each: Judgement) => page.items.findIndex(({ sentence }) => sentence === each.sentence);
    mild.sort((a, b) => order(a) - order(b));
    // Beside another card, a shared one could be refused as a repetition, and all its claims with it.
    const hasCard = (each: Judgement) =>
      page.items[order(each)]!.findings.length > 0 ||
      grave.some(({ sentence }) => sentence === each.sentence);
    while (mild.length > 0)
      cards.push(cardOfMany(mild.splice(0, hasCard(mild[0]!) ? 1 : MILD_VERDICTS_A_CARD)));
  }
  return cards;
}
