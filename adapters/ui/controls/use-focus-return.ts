import { useEffect } from "react";
import type { Observable } from "../../../application/async/signal.ts";
import { useControls } from "./context.ts";

/** When a dialog closes, gives the focus back to what had it, or else to the page with its caret. */
export function useFocusReturn<Shown>(dialog: Observable<Shown | undefined>): void {
  const { activeDocument } = useControls();
  useEffect(() => {
    let before: Element | null = null;
    return dialog.subscribe((shown) => {
      if (shown) before ??= document.activeElement;
      if (shown) return;
      if (
        before instanceof HTMLElement &&
        before.matches("button:not([role=menuitem]), input") &&
        before.isConnected
      )
        before.focus();
      else activeDocument.draft?.focus();
      before = null;
    });
  }, [dialog, activeDocument]);
}
