import { DISTINCTIVE_CHARACTERS, joinParts, partsOf, type Anchor } from "./anchor.ts";
import { trackAnchor, type TextChange, type Tracked } from "./tracking.ts";

/** An anchor that spans paragraphs is followed part by part, and is lost while any of its parts is. */
export const splitTracked = ({ anchor, loss }: Tracked): Tracked[] =>
  partsOf(anchor).map((part, index) => ({
    anchor: part,
    loss: loss?.parts ? (loss.parts[index] ?? undefined) : loss,
  }));

export function joinTracked(parts: Tracked[]): Tracked {
  if (parts.length === 1) return parts[0]!;
  const losses = parts.map(({ loss }) => loss ?? null);
  const anchor = joinParts(parts.map((part) => part.anchor));
  return { anchor, loss: losses.some(Boolean) ? { twinsIn: [], parts: losses } : undefined };
}

/** Cut from their context, the parts vouch for each other, if they come back together and meet at paragraph breaks. */
function recoverTogether(parts: Tracked[], changeFor: (part: Anchor) => TextChange): Tracked[] | undefined {
  const length = parts.reduce((sum, { anchor }) => sum + anchor.quote.length, 0);
  const wereCut = parts.length > 1 && parts.every(({ loss }) => loss?.twinsIn.length === 0);
  if (!wereCut || length < DISTINCTIVE_CHARACTERS) return undefined;
  const found = parts.map((part, index) =>
    trackAnchor(part, {
      ...changeFor(part.anchor),
      isUnmistakable: ({ prefix, suffix }) =>
        (index === 0 || !prefix) && (index === parts.length - 1 || !suffix),
    }),
  );
  return found.some(({ loss }) => loss) ? undefined : found;
}

export const trackParts = (parts: Tracked[], changeFor: (part: Anchor) => TextChange): Tracked[] =>
  recoverTogether(parts, changeFor) ?? parts.map((part) => trackAnchor(part, changeFor(part.anchor)));
