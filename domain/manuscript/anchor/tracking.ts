import { z } from "zod";
import { Id } from "../../identity.ts";
import type { Passage } from "../document/passage.ts";
import {
  agreement,
  Anchor,
  DISTINCTIVE_CHARACTERS,
  findIntact,
  isWholeWords,
  likest,
  occurrencesOf,
  TELLING_AGREEMENT,
  type Occurrence,
} from "./anchor.ts";
import { blockText, enclosedIn, isInContext, isReplacedIn, sidesIn } from "./context.ts";
import { follow, pairUp } from "./pairing.ts";

const PartLoss = z.object({
  /** Its letters are all there, but as part of a longer word, as they are while a word is typed against them. */
  joined: Anchor.optional(),
  /** The blocks in which words have been seen that could be taken for its own. */
  twinsIn: z.array(Id),
});

/** What is known of an anchor whose words are gone, so that it knows them again and takes no others. */
export const Loss = PartLoss.extend({ parts: z.array(PartLoss.nullable()).optional() });
export type Loss = z.infer<typeof Loss>;

export interface Tracked {
  anchor: Anchor;
  loss?: Loss | undefined;
}

/** The blocks that one save touched, with their text on either side of it. */
export interface TextChange {
  blockIds: ReadonlySet<string>;
  before: Passage[];
  after: Passage[];
  /** Any block's text after the change. */
  passagesOf(blockId: string): Passage[];
  /** Where given, this says whether words are an anchor's lost ones, and their context does not. */
  isUnmistakable?: (found: Anchor) => boolean;
}

const textIn = (passages: Passage[], id: string): string =>
  blockText(passages.filter(({ blockId }) => blockId === id));

const wholeOccurrences = ({ quote }: Anchor, passages: Passage[]): Occurrence[] =>
  occurrencesOf(quote, passages).filter((each) => isWholeWords(each.anchor));

/** Whether an occurrence has enough of the anchor's context to be taken for its words. */
function resembles(anchor: Anchor, occurrence: Occurrence): boolean {
  const { quote, prefix, suffix } = anchor;
  if (occurrence.anchor.blockId === anchor.blockId) {
    const fits = isInContext(anchor, occurrence.blockText, occurrence.offset);
    return fits ?? quote.length >= DISTINCTIVE_CHARACTERS;
  }
  const shared = agreement(anchor, occurrence.anchor);
  const isIntact = occurrence.anchor.prefix === prefix && occurrence.anchor.suffix === suffix;
  const hasAllContext = shared > 0 && shared === prefix.length + suffix.length;
  return isIntact || hasAllContext || shared + quote.length >= DISTINCTIVE_CHARACTERS;
}

/** Finds the words in their own block, after changes that the anchor has not followed. */
function refind(anchor: Anchor, passages: Passage[], isCandidate = (_each: Occurrence) => true) {
  const own = passages.filter(({ blockId }) => blockId === anchor.blockId);
  const intact = findIntact(anchor, own);
  const candidates = wholeOccurrences(anchor, own).filter(isCandidate);
  const alike = candidates.filter((each) => resembles(anchor, each));
  return (intact && (anchor.among || isCandidate(intact)) ? intact : likest(anchor, alike))?.anchor;
}

/** The place where the words stood goes along when its paragraph is split or merged. */
function followPlace(anchor: Anchor, { before, after }: TextChange): Anchor {
  const sides = (passages: Passage[], blockId: string) => sidesIn(anchor, textIn(passages, blockId));
  const left = sides(after, anchor.blockId);
  if (left >= sides(before, anchor.blockId)) return anchor;
  const heir = [...Map.groupBy(after, ({ blockId }) => blockId)].find(([id, passages]) => {
    const gained = sidesIn(anchor, blockText(passages));
    return gained > left && gained > sides(before, id);
  });
  return heir ? { ...anchor, blockId: heir[0] } : anchor;
}

/** An undo that removes a twin as it puts the words back must not be taken for a move of that twin. */
function isPutBack(anchor: Anchor, { before, after }: TextChange): boolean {
  const [was, is] = [textIn(before, anchor.blockId), textIn(after, anchor.blockId)];
  const isNewlyIntact = !findIntact(anchor, before) && findIntact(anchor, after) !== undefined;
  return isNewlyIntact && isReplacedIn(anchor, was) && sidesIn(anchor, is) >= sidesIn(anchor, was);
}

/** Only words that this change has brought can be the lost ones: any that were there already are a twin. */
function recover(anchor: Anchor, twinsIn: string[], change: TextChange): Anchor | undefined {
  const { before, after } = change;
  if (isPutBack(anchor, change)) return findIntact(anchor, after)?.anchor;
  const { arrivals } = pairUp(anchor, before, after);
  if (arrivals.length === 0) return undefined;
  const hasTwinAtHome = twinsIn.includes(anchor.blockId);
  const isNew = ({ passage, from }: Occurrence) =>
    arrivals.some((each) => each.passage === passage && each.from === from);
  const atHome = refind(anchor, after, (each) => isNew(each) && (!hasTwinAtHome || isSame(anchor, each)));
  if (atHome || twinsIn.length > 0) return atHome;
  const home = blockText(change.passagesOf(anchor.blockId));
  if (isReplacedIn(anchor, home)) return undefined;
  // Context that was left behind cannot have been pasted too, so words that arrive with it are a copy.
  // A whole sentence shares a few characters of context with any place between two others.
  const context = Math.min(anchor.prefix.length + anchor.suffix.length, DISTINCTIVE_CHARACTERS);
  const telling = Math.max(TELLING_AGREEMENT, anchor.quote.length >= DISTINCTIVE_CHARACTERS ? context : 0);
  const isCopy = (each: Occurrence) =>
    enclosedIn(anchor, home) !== undefined && agreement(anchor, each.anchor) >= telling;
  // A paste brings the context with the words. A twin that is being typed or mended had it before.
  const pasted = arrivals.filter(
    (each) =>
      each.anchor.blockId !== anchor.blockId &&
      isWholeWords(each.anchor) &&
      resembles(anchor, each) &&
      !isCopy(each) &&
      sidesIn(anchor, textIn(before, each.anchor.blockId)) === 0,
  );
  return likest(anchor, pasted)?.anchor;
}

/** In its own block, or in one that did not have them before. */
function recoverUnmistakable(anchor: Anchor, { before, after, isUnmistakable }: TextChange): Tracked {
  const foundIn = (passages: Passage[]) =>
    wholeOccurrences(anchor, passages).filter((each) => isUnmistakable!(each.anchor));
  const twinsIn = new Set(foundIn(before).map((each) => each.anchor.blockId));
  twinsIn.delete(anchor.blockId);
  const found = foundIn(after).filter((each) => !twinsIn.has(each.anchor.blockId));
  return found.length > 0 ? { anchor: likest(anchor, found)!.anchor } : { anchor, loss: { twinsIn: [] } };
}

const isSame = (anchor: Anchor, { anchor: other }: Occurrence): boolean =>
  other.prefix === anchor.prefix &&
  other.suffix === anchor.suffix &&
  other.among?.count === anchor.among?.count;

const twinsAmong = (anchor: Anchor, passages: Passage[]): string[] =>
  wholeOccurrences(anchor, passages)
    .filter((each) => resembles(anchor, each))
    .map((each) => each.anchor.blockId);

/** Leaves out the blocks that have too little of the context to matter, so that a common word costs little. */
function narrowed({ blockId, quote, prefix, suffix }: Anchor, change: TextChange): TextChange {
  const reach = Math.max(0, Math.ceil((DISTINCTIVE_CHARACTERS - quote.length) / 2));
  const [head, tail] = [prefix.slice(Math.max(0, prefix.length - reach)), suffix.slice(0, reach)];
  const traces = [head + quote, quote + tail].filter((trace) => trace !== quote);
  const kept = new Set([blockId]);
  for (const each of [...change.before, ...change.after])
    if (traces.length > 0 ? traces.some((trace) => each.text.includes(trace)) : each.text.includes(quote))
      kept.add(each.blockId);
  const inKept = (passages: Passage[]) => passages.filter((each) => kept.has(each.blockId));
  return { ...change, before: inKept(change.before), after: inKept(change.after) };
}

/** An anchor within one passage, after a change: still on its words, without them, or back on them. */
export function trackAnchor({ anchor, loss }: Tracked, change: TextChange): Tracked {
  const { blockIds, before, after } = change;
  if (!loss && !blockIds.has(anchor.blockId)) return { anchor };
  if (loss?.joined && !blockIds.has(loss.joined.blockId)) return { anchor, loss };

  const lastSeen = loss ? loss.joined : anchor;
  const wasThere = lastSeen && findIntact(lastSeen, before);
  const moved = wasThere && follow(lastSeen, before, after);
  if (moved && isWholeWords(moved)) return { anchor: moved };
  if (moved) return { anchor: { ...anchor, blockId: moved.blockId }, loss: { joined: moved, twinsIn: [] } };
  if (change.isUnmistakable) return recoverUnmistakable(anchor, change);

  const near = narrowed(anchor, change);
  const known = [...(loss?.twinsIn ?? []), ...(loss ? twinsAmong(anchor, near.before) : [])];
  const found = loss ? recover(anchor, known, near) : !wasThere && refind(anchor, after);
  if (found) return { anchor: found };
  const twinsIn = [...new Set([...known, ...twinsAmong(anchor, near.after)])];
  return { anchor: loss ? followPlace(anchor, change) : anchor, loss: { twinsIn } };
}
