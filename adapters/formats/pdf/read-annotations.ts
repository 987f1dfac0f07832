import { AnnotationType, type PageViewport } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { Annotation } from "../../../domain/evidence/highlights/annotations.ts";
import type { Box } from "../../../domain/evidence/highlights/marked-page.ts";
import type { PageOfRuns } from "../../../domain/library/layout/text-run.ts";
import type { Pdf } from "./open-pdf.ts";

const { HIGHLIGHT, UNDERLINE, SQUIGGLY, TEXT, FREETEXT } = AnnotationType;
const { STRIKEOUT, CARET, INK, LINE, SQUARE, CIRCLE, POLYGON, POLYLINE, STAMP } = AnnotationType;
const typesOf = (kind: Annotation["kind"], ...types: number[]) => types.map((type) => [type, kind] as const);
const KINDS = new Map([
  ...typesOf("mark", HIGHLIGHT, UNDERLINE, SQUIGGLY),
  ...typesOf("note", TEXT, FREETEXT),
  ...typesOf("other", STRIKEOUT, CARET, INK, LINE, SQUARE, CIRCLE, POLYGON, POLYLINE, STAMP),
]);

/** The part of PDF.js's untyped record that is read here. */
interface Drawn {
  id: string;
  annotationType: number;
  rect: number[];
  /** For each line, the x and y of its top left, top right, bottom left and bottom right. */
  quadPoints?: Float32Array | null;
  overlaidText?: string;
  contentsObj?: { str: string };
  richText?: { str: string } | null;
  inReplyTo?: string | null;
  /** Of a reply that only records a review, such as "Accepted". */
  state?: string | null;
}

const commentOf = ({ contentsObj, richText }: Drawn): string =>
  (contentsObj?.str || richText?.str || "").replace(/\r\n?/g, "\n").trim();

function boxesOf({ quadPoints, rect }: Drawn, viewport: PageViewport): Box[] {
  const diagonals = quadPoints
    ? Array.from({ length: quadPoints.length / 8 }, (_, line) =>
        [0, 1, 6, 7].map((at) => quadPoints[8 * line + at]!),
      )
    : [rect];
  return diagonals.map((ends) => {
    const [xs, ys] = [0, 1].map((axis) =>
      [0, 2].map((at) => viewport.convertToViewportPoint(ends[at]!, ends[at + 1]!)[axis] as number),
    ) as [number[], number[]];
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  });
}

/** Each annotation with the replies to it, and to those. */
function threadsOf(drawn: Drawn[]): Drawn[][] {
  const rootOf = new Map<string, string>();
  for (const { id, inReplyTo } of drawn.toSorted((a, b) => Number(!!a.inReplyTo) - Number(!!b.inReplyTo)))
    rootOf.set(id, rootOf.get(inReplyTo ?? "") ?? id);
  const byId = new Map(drawn.map((each) => [each.id, each]));
  return [...Map.groupBy(rootOf.keys(), (id) => rootOf.get(id)).values()].map((ids) =>
    ids.map((id) => byId.get(id)!),
  );
}

async function annotationsOn(pdf: Pdf, number: number, rotation: number | undefined): Promise<Annotation[]> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: 1, rotation });
  // "display" would leave out a highlight whose corners are faulty, and its comment with it.
  const drawn = ((await page.getAnnotations({ intent: "any" })) as Drawn[]).filter(
    ({ annotationType, state, inReplyTo }) => KINDS.has(annotationType) && !(state && inReplyTo),
  );
  page.cleanup();
  return threadsOf(drawn).map((thread) => {
    const first = thread[0]!;
    const kind = KINDS.get(first.annotationType)!;
    return {
      id: first.id,
      page: number,
      kind,
      boxes: boxesOf(first, viewport),
      overlaid: kind === "mark" || first.quadPoints ? (first.overlaidText ?? "").trim() : undefined,
      comment: [...new Set(thread.map(commentOf))].filter(Boolean).join("\n\n"),
    };
  });
}

/** The highlights, underlines and comments of a PDF, measured as the text of its pages is. */
export async function readAnnotations(pdf: Pdf, pages: (PageOfRuns | undefined)[]): Promise<Annotation[]> {
  const damaged = new Set(pages.flatMap((page, index) => (page ? [] : index)));
  // Far quicker than asking each page, which would work out all its links.
  const all = (await pdf.getAnnotationsByType(new Set(KINDS.keys()), damaged)) as
    { pageIndex: number }[] | null;
  const annotations: Annotation[] = [];
  for (const index of new Set(all?.map(({ pageIndex }) => pageIndex)))
    annotations.push(...(await annotationsOn(pdf, index + 1, pages[index]!.rotation)));
  return annotations;
}
