import { z } from "zod";
import { INLINE_OBJECT } from "../../manuscript/document/passage.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import type { Prose } from "./prose.ts";
import { quotationsOf, type Quotation } from "./quoted-runs.ts";
import { isPronoun, MANNERS, speakerOf, subjectOf, worksIn, type Speaker } from "./speaker.ts";

/** A pronoun reaches back over so many sentences for its name. */
const SENTENCES_BACK = 5;
/** Bounds the cost of a sentence that never ends. */
const REACH_CHARACTERS = 300;

const HIDDEN = "\u0001";
const BRACKETED = /\([^()]{0,200}\)|\[[^\][]{0,200}\]/g;
const CITATION = /\([^()]{1,200}\)|\[[^\][]{1,200}\]|\uFFFC/g;
const SIGNED = /^\s*(?:—|–|--)\s*(\p{Lu}.{0,120})$/u;
const SAME_PLACE = /^\W*(?:ibid|id\.|op\. cit|loc\. cit)/i;
const PAGE_ALONE = /^\W*(?:pp?\.\s*)?\d[\d\s,–-]*\W*$/;
const CONVERSATIONAL = /\b(?:you|your|ye|thou|thee|sir)\b|[!?]|n[’']t\b|[’'](?:ll|re|m|ve)\b/i;
/** The writer holds the words at arm's length, or offers them as their own or as anybody's. */
const HELD_APART =
  /\b(?:so-called|known as|(?:kind|sort) of|(?:I|we|one|might|may|could|be) (?:\p{Ll}+ )?(?:call|term)(?:ed)?|proverb|saying|slogan|motto|cliché)(?: the| an?)?,? $/u;

/** Whose a quotation is, as far as the draft says. It knows nothing of the sources, so it outlasts changes to them. */
export const Credit = z.object({
  /** The words of a citation, a footnote or a signature. */
  citations: z.array(z.string()),
  /** Who says it: "Darwin", "the report". */
  speaker: z.string().optional(),
  /** What it may be said in: "the Origin", but also "the winter". */
  within: z.array(z.string()),
  manner: z.enum(MANNERS),
  /** The neighbouring paragraphs would say more. */
  looksAround: z.boolean(),
});
export type Credit = z.infer<typeof Credit>;

/** The paragraphs before, nearest last, and the one after. */
export interface Neighbours {
  before: Prose[];
  after?: Prose | undefined;
}

/** A paragraph with its quotations blanked, but for the punctuation that ends them. */
function frameOf(text: string, quotations: Quotation[]): string {
  let frame = "";
  for (const { from, to } of quotations)
    frame += text.slice(frame.length, from) + text.slice(from, to).replace(/[^](?!$)|[^.!?]$/g, HIDDEN);
  return frame + text.slice(frame.length);
}

const plain = (frame: string): string =>
  frame
    .replace(BRACKETED, "")
    .replace(new RegExp(`\\S?${HIDDEN}+[.!?]?\\S?`, "g"), ",")
    .replaceAll(INLINE_OBJECT, "")
    .replace(/\s+/g, " ")
    .replace(/ ?,(?: ?,)*/g, ",");

const sentencesIn = (frame: string): string[] =>
  sentenceSpans(frame)
    .slice(-SENTENCES_BACK)
    .map(({ from, to }) => plain(frame.slice(Math.max(from, to - REACH_CHARACTERS), to)).trim());

/** The name that "he" stands for. */
function antecedentIn(sentences: string[]): string | undefined {
  for (const sentence of sentences.slice(-SENTENCES_BACK).toReversed()) {
    const speaker = speakerOf(sentence, "");
    const phrase =
      speaker?.manner === "written" && !isPronoun(speaker.phrase)
        ? speaker.phrase
        : subjectOf(sentence)?.phrase;
    if (phrase && !isPronoun(phrase)) return phrase;
  }
  return undefined;
}

/** Gives the credit of any of a paragraph's quotations. */
export function creditsIn(prose: Prose, quotations: Quotation[], neighbours: Neighbours = { before: [] }) {
  const { text, isQuoted, footnotes } = prose;
  const frame = frameOf(text, quotations);
  const sentences = sentenceSpans(frame);
  const earlier = neighbours.before
    .filter((each) => !each.isQuoted)
    .flatMap((each) => sentencesIn(frameOf(each.text, quotationsOf(each))));
  const notes = [...neighbours.before.flatMap((each) => each.footnotes), ...footnotes];

  function citationAfter({ to }: Span, end: number): string | undefined {
    const found = [...frame.slice(to, end).matchAll(CITATION)].slice(0, 2).map(({ 0: written, index }) => {
      const at = notes.findIndex((note) => footnotes.includes(note) && note.to === to + index + 1);
      if (at < 0) return written.replace(INLINE_OBJECT, "");
      return (notes.slice(0, at + 1).findLast((note) => !SAME_PLACE.test(note.text)) ?? notes[at]!).text;
    });
    const rest = text.slice(to).replace(/^[”"’']/, "");
    const signature = SIGNED.exec(rest) ?? (isQuoted ? SIGNED.exec(neighbours.after?.text ?? "") : null);
    const parts = [...found, signature?.[1] ?? (isQuoted && found.length === 0 ? rest.trim() : "")];
    return parts.filter(Boolean).join("; ").slice(0, REACH_CHARACTERS) || undefined;
  }

  return (quotation: Quotation): Credit | undefined => {
    const { from, to } = quotation;
    const index = Math.max(
      0,
      sentences.findLastIndex((each) => each.from <= from),
    );
    const { from: start, to: end } = sentences[index]!;
    const ownLead = plain(frame.slice(Math.max(start, from - REACH_CHARACTERS), Math.max(0, from - 1)));
    if (HELD_APART.test(ownLead)) return undefined;
    const before = [
      ...earlier,
      ...sentencesIn(frame.slice(sentences[index - SENTENCES_BACK]?.from ?? 0, start)),
    ];
    const tail = plain(frame.slice(to + 1, Math.min(end, to + REACH_CHARACTERS)));
    // A citation may follow the full stop, where it reads as the next sentence.
    const following = /^\s*[([][^]{0,200}?[)\]]/.exec(frame.slice(end, end + REACH_CHARACTERS))?.[0] ?? "";
    const citation = citationAfter(quotation, isQuoted ? text.length : end + following.length);

    let lead = ownLead;
    let speaker: Speaker | undefined = speakerOf(lead, tail);
    const standsAlone = !speaker && !/\p{L}/u.test(lead);
    const isSigned = citation !== undefined && !PAGE_ALONE.test(citation) && !SAME_PLACE.test(citation);
    const leadsIn = isQuoted || index > 0 || before.at(-1)?.endsWith(":");
    if (standsAlone && !isSigned && leadsIn && before.length > 0) {
      speaker = speakerOf((lead = before.pop()!), "");
      if (speaker && isQuoted)
        speaker.manner = lead.endsWith(".") && speaker.manner !== "written" ? "reported" : "written";
      else if (speaker?.manner === "reported" && !lead.endsWith(":")) speaker.manner = "spoken";
    }
    const isPaged = citation !== undefined && !isSigned;
    const needsName = speaker ? isPronoun(speaker.phrase) : isPaged;
    const named = /^it$/i.test(speaker?.phrase ?? "")
      ? before.at(-1)?.match(/^(?:The|\p{Lu}\S+[’']s)(?: \S+){1,2}?(?= (?:is|was|\p{Ll}+(?:s|ed))\b)/u)?.[0]
      : needsName
        ? antecedentIn([...before, lead])
        : speaker?.phrase;
    const isChatty =
      speaker?.manner === "reported" &&
      (CONVERSATIONAL.test(text.slice(from, to)) ||
        (lead.endsWith("said, ") && /\bI\b/.test(text.slice(from, to))));
    const manner = isPaged
      ? "written"
      : isChatty
        ? "spoken"
        : (speaker?.manner ?? (standsAlone && !isQuoted ? "spoken" : "reported"));
    const isUnanswered = (needsName && !named && manner !== "spoken") || SAME_PLACE.test(citation ?? "");
    return {
      citations: isSigned ? [citation] : [],
      speaker: named,
      within: [...worksIn(lead), ...worksIn(speaker ? tail : "")],
      manner,
      looksAround: isUnanswered || (standsAlone && (isQuoted || (index === 0 && !CONVERSATIONAL.test(text)))),
    };
  };
}

/** A footnote's own words are the citation of what it quotes, unless they name a speaker. */
export function creditInFootnote(
  text: string,
  quotations: Quotation[],
  quotation: Quotation,
  sentence: string,
) {
  const asProse = (words: string): Prose => ({ text: words, isQuoted: false, footnotes: [] });
  const credit = creditsIn(asProse(text), quotations, { before: [asProse(sentence)] })(quotation);
  if (!credit) return undefined;
  const own = plain(frameOf(text, quotations)).slice(0, REACH_CHARACTERS);
  return { ...credit, citations: [...credit.citations, own], looksAround: false };
}
