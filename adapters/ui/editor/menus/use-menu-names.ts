import { useEffect } from "react";
import type { Editor } from "../schema.ts";

/** When BlockNote opens a menu, it gives the page a state that no text box has, and the menu no name. */
export function useMenuNames(editor: Editor): void {
  useEffect(() => {
    const page = editor.prosemirrorView.dom;
    const observer = new MutationObserver(() => {
      page.removeAttribute("aria-expanded");
      const menu = document.getElementById(page.getAttribute("aria-controls") ?? "");
      if (menu) Object.assign(menu, { ariaLabel: "Things to insert", tabIndex: 0 });
    });
    observer.observe(page, { attributeFilter: ["aria-expanded"] });
    return () => observer.disconnect();
  }, [editor]);
}
