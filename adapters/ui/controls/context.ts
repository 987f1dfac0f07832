import { createContext, use } from "react";
import type { Core } from "../../../application/window/core.ts";

/** A context and its hook. `showWindow` provides each around everything that it draws. */
export function contextOf<T>() {
  const Context = createContext(undefined as T);
  return [Context, () => use(Context)] as const;
}

export const [ControlsContext, useControls] = contextOf<Core<"layout" | "preferences">>();
