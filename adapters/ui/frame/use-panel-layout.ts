import { useLayoutEffect, useSyncExternalStore, type CSSProperties, type SyntheticEvent } from "react";
import { layOutPanels, type SidePanel } from "../../../domain/data/panel-layout.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useFeatures } from "./context.ts";

const SIDE_PANELS: SidePanel[] = ["library", "partner"];

function onResize(listener: () => void) {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

/** Gives the panel that is folded away, and the frame's properties, which set the widths. */
export function usePanelLayout(shows: Record<SidePanel, boolean>) {
  const { preferences, layout, library } = useFeatures();
  const { folded, isReaderBelow, widthsPx } = layOutPanels({
    ...useObserved(preferences.current),
    windowPx: useSyncExternalStore(onResize, () => innerWidth),
    sides: SIDE_PANELS.filter((side) => shows[side]),
    hasReader: useObserved(library.sourceReader.current) !== undefined,
    active: useObserved(layout.activePanel),
  });
  useLayoutEffect(() => layout.foldedPanel.set(folded), [layout, folded]);

  function noteUse({ target }: SyntheticEvent) {
    const used = SIDE_PANELS.find((side) => (target as Element).closest(`.${side}`));
    if (used) layout.activePanel.set(used);
  }

  const widths = Object.entries(widthsPx).flatMap(([panel, { now, most }]) => [
    [`--${panel}-width`, `${now}px`],
    [`--${panel}-most`, `${most}px`],
  ]);
  return {
    folded,
    frameProps: {
      style: Object.fromEntries(widths) as CSSProperties,
      "data-folded": folded,
      "data-reader-below": isReaderBelow,
      onClickCapture: noteUse,
      onFocusCapture: noteUse,
    },
  };
}
