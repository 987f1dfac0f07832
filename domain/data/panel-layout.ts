import type { Panel, Preferences } from "./preferences.ts";

export type SidePanel = Exclude<Panel, "reader">;

const SIDES = {
  library: { least: 200, usual: 280, share: 0.18, mostShare: 0.3 },
  partner: { least: 316, usual: 400, share: 0.25, mostShare: 0.36 },
};
/** Narrower than `comfortable`, a source is worth an idle panel; than `least`, it goes below the page. */
const READER_PX = { least: 340, comfortable: 520, usual: 860 };
const PAGE_CHARACTERS = { least: 55, usual: 68 };
/** The gutters for the block handles, and a scroll bar. */
const PAGE_MARGINS_PX = 118;

export interface Wanted extends Pick<Preferences, "textSizePx" | "panelWidthsPx"> {
  windowPx: number;
  sides: SidePanel[];
  hasReader: boolean;
  /** The side panel that was used last. */
  active: SidePanel;
}

export interface PanelLayout {
  /** Put away for as long as a source needs its room. */
  folded: SidePanel | undefined;
  isReaderBelow: boolean;
  /** Each panel's width, and how far it may be dragged. */
  widthsPx: Partial<Record<Panel, { now: number; most: number }>>;
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Shares out the window so that the page keeps about 55 characters to a line. */
export function layOutPanels(wanted: Wanted): PanelLayout {
  const { windowPx, textSizePx, panelWidthsPx: chosen, hasReader } = wanted;
  const pagePx = (characters: number) => (characters * textSizePx) / 2 + PAGE_MARGINS_PX;
  const spare = windowPx - pagePx(PAGE_CHARACTERS.least);
  const mostOf = (side: SidePanel) => Math.max(SIDES[side].least, windowPx * SIDES[side].mostShare);
  const wishOf = (side: SidePanel) =>
    Math.min(
      mostOf(side),
      chosen[side] ?? clamp(windowPx * SIDES[side].share, SIDES[side].least, SIDES[side].usual),
    );
  const leastOf = (side: SidePanel) => Math.min(wishOf(side), SIDES[side].least);

  const isCrowded =
    hasReader && spare - sum(wanted.sides.map(wishOf)) < (chosen.reader ?? READER_PX.comfortable);
  const folded =
    isCrowded && wanted.sides.length > 1 ? wanted.sides.find((side) => side !== wanted.active) : undefined;
  const sides = wanted.sides.filter((side) => side !== folded);
  const [wished, least] = [sum(sides.map(wishOf)), sum(sides.map(leastOf))];
  const isBeside = hasReader && spare - least >= READER_PX.least;

  // The side panels give up what they have above their least, each in proportion.
  const kept = clamp((spare - (isBeside ? READER_PX.least : 0) - least) / (wished - least || 1), 0, 1);
  const widthOf = (side: SidePanel) => Math.floor(leastOf(side) + kept * (wishOf(side) - leastOf(side)));
  const left = spare - sum(sides.map(widthOf));
  const besideUsualPage = left + pagePx(PAGE_CHARACTERS.least) - pagePx(PAGE_CHARACTERS.usual);
  const readerWish = chosen.reader ?? clamp(besideUsualPage, READER_PX.comfortable, READER_PX.usual);
  const reader = isBeside ? Math.floor(clamp(readerWish, READER_PX.least, left)) : 0;
  const slack = Math.max(0, left - (isBeside ? READER_PX.least : 0));

  const widthsPx: PanelLayout["widthsPx"] = isBeside ? { reader: { now: reader, most: left } } : {};
  for (const side of sides)
    widthsPx[side] = { now: widthOf(side), most: Math.min(mostOf(side), widthOf(side) + slack) };
  return { folded, isReaderBelow: hasReader && !isBeside, widthsPx };
}
