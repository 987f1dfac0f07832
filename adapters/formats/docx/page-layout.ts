import type { LineLayout } from "../../../domain/library/transfer/line.ts";
import type { Format } from "./style-sheet.ts";
import { childOf, isOn, valueOf, within, type Tag } from "./xml.ts";

const ALIGNMENTS = new Map<string | undefined, LineLayout["align"]>([
  ["center", "center"],
  ["right", "right"],
  ["end", "right"],
]);

export const alignmentOf = ({ properties }: Format) =>
  ALIGNMENTS.get(properties.get("jc")?.attributes.val) ?? null;

/** What makes a paragraph more than a blank line, even if none of it is imported. */
const CONTENT = ["t", "delText", "sym", "drawing", "pict", "object", "fldChar", "br"];

const isPageBreak = ({ name, attributes }: Tag): boolean => name === "br" && attributes.type === "page";
const isSpace = (tag: Tag): boolean =>
  tag.name === "br" ? !isPageBreak(tag) : tag.name === "t" && !tag.text.trim();

const sectionOf = (paragraph: Tag): Tag | undefined => childOf(childOf(paragraph, "pPr"), "sectPr");

/** Follows the blank lines and page breaks between the blocks of one story. */
export class PageLayout {
  /** A section's properties stand at its end, though they say how it begins. */
  readonly #pageEnds = new Set<Tag | undefined>();
  #next: LineLayout = {};

  constructor(story: Tag, blocks: Tag[]) {
    const last = childOf(childOf(story, "body"), "sectPr");
    const sections = blocks.flatMap((block) => sectionOf(block) ?? []);
    for (const [index, section] of sections.entries())
      if (valueOf(sections[index + 1] ?? last, "type") !== "continuous") this.#pageEnds.add(section);
  }

  /** Passes over a paragraph, and says where it stands. One that `isEmpty` bears on the next instead. */
  place(paragraph: Tag, format: Format, isEmpty: boolean): LineLayout {
    const content = within(paragraph, ...CONTENT).filter((tag) => !isSpace(tag));
    const breaksAt = (index: number) => content.length > 0 && isPageBreak(content.at(index)!);
    const { blanksBefore = 0, startsPage: followsBreak } = this.#next;
    const startsPage = followsBreak || isOn(format.properties.get("pageBreakBefore")) || breaksAt(0);
    const endsPage = breaksAt(-1) || this.#pageEnds.has(sectionOf(paragraph));
    const isBlank = content.length === 0 && !sectionOf(paragraph);
    this.#next = isEmpty
      ? { startsPage: startsPage || endsPage, blanksBefore: blanksBefore + Number(isBlank) }
      : { startsPage: endsPage };
    return { align: alignmentOf(format), startsPage, blanksBefore };
  }

  passTable(): void {
    this.#next = {};
  }
}
