import type { Origin } from "../../../domain/manuscript/document/origin.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { Save } from "../../contracts/manuscript.ts";

export interface Sent {
  /** What the next save from the same page builds on. A merge leaves it, since the page has not seen the rest. */
  baseRevision: number;
  origin: Origin | undefined;
  wasMerged: boolean;
}

/** Commits a save, also when the document has changed elsewhere. Sending one twice applies it once. */
export async function sendSave(bridge: DesktopBridge, save: Save): Promise<Result<Sent>> {
  const saved = await bridge.call("document.save", save);
  if (saved.ok)
    return ok({ baseRevision: saved.value.revision, origin: saved.value.origin, wasMerged: false });
  if (saved.code !== "stale-revision") return saved;
  const merged = await bridge.call("document.merge", { ...save, commandId: `${save.commandId}-merged` });
  return merged.ok ? ok({ baseRevision: save.baseRevision, origin: save.origin, wasMerged: true }) : merged;
}
