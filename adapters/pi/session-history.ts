import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getLatestCompactionEntry, SessionManager, type SessionEntry } from "@earendil-works/pi-coding-agent";
import { globSync } from "tinyglobby";

/**
 * The project's one durable session. Pi's `continueRecent` looks for the folder's old path inside the file,
 * and so would start afresh once the data folder has moved. A file's name begins with its date.
 */
export function continueSession(workspace: string): SessionManager {
  const folder = join(workspace, ".pi", "sessions");
  for (const file of globSync("*.jsonl", { cwd: folder, absolute: true }).toSorted().toReversed()) {
    try {
      return SessionManager.open(file, folder, workspace);
    } catch {
      // A damaged transcript is left where it is. The draft and the suggestions do not depend on it.
    }
  }
  return SessionManager.create(workspace, folder);
}

/** Entries that record a state, of which only the latest matters. */
function stateKindOf(entry: SessionEntry): string | undefined {
  if (entry.type === "custom") return entry.customType;
  return entry.type === "model_change" || entry.type === "thinking_level_change" ? entry.type : undefined;
}

/**
 * Pi holds every entry in memory for ever, and reads them all at each launch. This drops those that a
 * summary has replaced, which no model will see again. Call it only between runs.
 */
export function forgetSummarised(history: SessionManager): void {
  const branch = history.getBranch();
  const firstKeptId = getLatestCompactionEntry(branch)?.firstKeptEntryId;
  const firstKept = branch.findIndex(({ id }) => id === firstKeptId);
  const summarised = branch.slice(0, Math.max(0, firstKept));
  const file = history.getSessionFile();
  if (!file || summarised.every(stateKindOf)) return;

  const states = new Map(summarised.filter(stateKindOf).map((entry) => [stateKindOf(entry), entry]));
  const kept = [...states.values(), ...branch.slice(firstKept)];
  const linked = kept.map((entry, index) => ({ ...entry, parentId: kept[index - 1]?.id ?? null }));
  const lines = [history.getHeader(), ...linked].map((line) => `${JSON.stringify(line)}\n`);
  const part = `${file}.part`;
  try {
    writeFileSync(part, lines.join(""), { flush: true });
    renameSync(part, file);
  } catch {
    // On a full disk the long transcript still serves, and the next run tries again.
    return rmSync(part, { force: true });
  }
  history.setSessionFile(file);
}

/** The provider that last read this project's text. */
export function lastProviderOf(history: SessionManager): string | undefined {
  const messages = history.getBranch().flatMap((entry) => (entry.type === "message" ? [entry.message] : []));
  return messages.findLast((message) => message.role === "assistant")?.provider;
}
