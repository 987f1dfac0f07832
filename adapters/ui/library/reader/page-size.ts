import { useEffect, useLayoutEffect, useState, type RefObject } from "react";
import type { OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import { useObserved } from "../../controls/use-observed.ts";

const PX_TO_A_POINT = 96 / 72;
/** On both sides of a page, with the scroll bar. */
const MARGINS_PX = 28;
const WHEEL_TO_A_STEP = 40;

/** In points. */
export interface Size {
  width: number;
  height: number;
}

/** Gives the size in pixels of a page in this pane, and lets Ctrl and the wheel zoom it. */
export function usePageSize(open: OpenSource, pane: RefObject<HTMLElement | null>, inView: Size) {
  const zoom = useObserved(open.zoom);
  const [roomPx, setRoomPx] = useState(0);

  useLayoutEffect(() => {
    const element = pane.current!;
    const measure = () => setRoomPx(Math.max(1, element.clientWidth - MARGINS_PX));
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    measure();
    let turned = 0;
    function wheel(event: WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      if (Math.abs((turned += event.deltaY)) < WHEEL_TO_A_STEP) return;
      open.zoomBy(turned < 0 ? 1 : -1);
      turned = 0;
    }
    element.addEventListener("wheel", wheel, { passive: false });
    return () => {
      resizes.disconnect();
      element.removeEventListener("wheel", wheel);
    };
  }, [open, pane]);
  useEffect(() => open.fitTo(roomPx / (inView.width * PX_TO_A_POINT)), [open, roomPx, inView.width]);

  return ({ width, height }: Size): Size => {
    const scale = zoom ? zoom * PX_TO_A_POINT : roomPx / width;
    return { width: Math.round(width * scale), height: Math.max(1, Math.round(height * scale)) };
  };
}
