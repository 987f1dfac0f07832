import { clamp } from "@mantine/hooks";
import { useLayoutEffect, useRef, type KeyboardEvent, type PointerEvent } from "react";
import { PANEL_WIDTH_PX, type Panel } from "../../../domain/data/preferences.ts";
import { useControls } from "./context.ts";
import { useObserved } from "./use-observed.ts";

const KEY_STEPS_PX: Record<string, number> = { ArrowLeft: -24, ArrowRight: 24 };

/** Sets the width of the panel that it is placed in. A double click gives the usual width back. */
export function ResizeHandle({ panel, edge }: { panel: Panel; edge: "left" | "right" }) {
  const { preferences } = useControls();
  const widths = useObserved(preferences.current).panelWidthsPx;
  const chosen = widths[panel];
  const handle = useRef<HTMLDivElement>(null);
  const box = () => handle.current!.parentElement!.getBoundingClientRect();

  useLayoutEffect(() => {
    const parent = handle.current!.parentElement!;
    parent.style.width = chosen ? `${chosen}px` : "";
    handle.current!.ariaValueNow = String(parent.offsetWidth);
  }, [chosen]);

  const widthAt = (x: number) =>
    clamp(
      Math.round(edge === "right" ? x - box().left : box().right - x),
      PANEL_WIDTH_PX.min,
      PANEL_WIDTH_PX.max,
    );
  const keep = (width: number | undefined) =>
    void preferences.update({ panelWidthsPx: { ...widths, [panel]: width } });

  function drag({ currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>) {
    if (currentTarget.hasPointerCapture(pointerId))
      currentTarget.parentElement!.style.width = `${widthAt(clientX)}px`;
  }
  function nudge({ key }: KeyboardEvent) {
    if (KEY_STEPS_PX[key]) keep(widthAt(box()[edge] + KEY_STEPS_PX[key]));
  }

  return (
    <div
      ref={handle}
      className="resize-handle"
      style={{ [edge]: 0 }}
      role="separator"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a separator that moves is a widget
      tabIndex={0}
      aria-label={`Width of the ${panel}`}
      aria-orientation="vertical"
      aria-valuemin={PANEL_WIDTH_PX.min}
      aria-valuemax={PANEL_WIDTH_PX.max}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => keep(widthAt(box()[edge]))}
      onDoubleClick={() => keep(undefined)}
      onKeyDown={nudge}
    />
  );
}
