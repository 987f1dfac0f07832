import { locate, recognise, type Place } from "../manuscript/anchor/anchor.ts";
import type { Passage } from "../manuscript/document/passage.ts";
import type { Span } from "../manuscript/text/fold.ts";
import { done, refuse, type Result } from "../result.ts";
import type { Proposal, Suggestion } from "./suggestion.ts";
import { wordEdits } from "./wording.ts";

/** The words that a suggestion is about: those that an edit changes, or all that anything else quotes. */
function subjectsOf({ kind, anchor, replacement, footnoteQuote }: Proposal, place: Place): Span[] {
  if (footnoteQuote !== undefined) return [{ from: place.to - 1, to: place.to }];
  if (kind !== "edit") return [place];
  return wordEdits(anchor.quote, replacement).map(({ from, to }) => ({
    from: place.from + from,
    to: place.from + to,
  }));
}

/** A remark on one word does not repeat one on the whole sentence around it. */
function areMostlyTheSame(a: Span, b: Span): boolean {
  const shared = Math.min(a.to, b.to) - Math.max(a.from, b.from);
  return shared >= 0 && 2 * shared >= Math.max(a.to - a.from, b.to - b.from);
}

function repeats(proposal: Proposal, place: Place, earlier: Suggestion, passages: Passage[]): boolean {
  const isInSameBlock = earlier.anchor.blockId === proposal.anchor.blockId;
  // An open one follows its words, so those in another block are a twin. A dismissed one's may have moved.
  if (!isInSameBlock && earlier.status === "open") return false;
  const earlierPlace = (isInSameBlock ? locate : recognise)(earlier.anchor, passages);
  if (earlierPlace?.passage !== place.passage) return false;
  if (proposal.footnoteQuote && earlier.footnoteQuote)
    return proposal.footnoteQuote === earlier.footnoteQuote && place.to === earlierPlace.to;
  if ((proposal.kind === "insert") !== (earlier.kind === "insert")) return false;
  if (proposal.kind !== earlier.kind && proposal.anchor.quote === earlier.anchor.quote)
    return place.from === earlierPlace.from;
  const earlierSubjects = subjectsOf(earlier, earlierPlace);
  return subjectsOf(proposal, place).some((subject) =>
    earlierSubjects.some((each) => areMostlyTheSame(subject, each)),
  );
}

/** Refuses a point already made on the same, unchanged words, whatever it is now called. */
export function checkNovelty(proposal: Proposal, passages: Passage[], earlier: Suggestion[]): Result<null> {
  const place = locate(proposal.anchor, passages);
  const repeated = place && earlier.find((each) => repeats(proposal, place, each, passages));
  if (!repeated) return done;
  const title = JSON.stringify(repeated.title);
  return repeated.status === "dismissed"
    ? refuse(
        "already-dismissed",
        `The writer dismissed ${title}, on these same words. That is their answer; move on.`,
      )
    : refuse("already-open", `${title} is already open on these words. Update it if you have more to say.`);
}
