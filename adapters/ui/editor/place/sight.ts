import type { EditorView } from "prosemirror-view";
import { scrollerOf } from "../windowing/viewport.ts";

/** A paragraph in sight, measured from the top of the page. */
interface Landmark {
  element: Element;
  top: number;
  height: number;
}

export interface Sight {
  shape: string;
  isAtTop: boolean;
  height: number;
  landmarks: Landmark[];
}

const sights = new WeakMap<EditorView, Sight>();

export const lastSight = (view: EditorView): Sight => sights.get(view)!;

/** Text reflows when this changes. */
export function shapeOf(view: EditorView): string {
  const { clientWidth, clientHeight } = scrollerOf(view);
  return `${clientWidth} ${clientHeight} ${getComputedStyle(view.dom).fontSize}`;
}

export function measure(view: EditorView, element: Element): Landmark {
  const { top, height } = element.getBoundingClientRect();
  return { element, top: top - scrollerOf(view).getBoundingClientRect().top, height };
}

/** By halving, because for a screen reader a whole book is drawn. */
function firstWhere(elements: Element[], isPast: (element: Element) => boolean): number {
  let [low, high] = [0, elements.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(elements[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function noteSight(view: EditorView): void {
  const { scrollTop, clientHeight } = scrollerOf(view);
  const elements = [...view.dom.querySelectorAll(".bn-block-content")];
  const first = firstWhere(elements, (element) => measure(view, element).top > 0);
  const end = firstWhere(elements, (element) => measure(view, element).top > clientHeight);
  const landmarks = elements.slice(Math.max(0, first - 1), end).map((element) => measure(view, element));
  sights.set(view, { shape: shapeOf(view), isAtTop: scrollTop === 0, height: clientHeight, landmarks });
}
