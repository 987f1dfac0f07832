import { join } from "node:path";
import { SessionManager } from "@earendil-works/pi-coding-agent";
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

/** The provider that last read this project's text. */
export function lastProviderOf(history: SessionManager): string | undefined {
  const messages = history.getBranch().flatMap((entry) => (entry.type === "message" ? [entry.message] : []));
  return messages.findLast((message) => message.role === "assistant")?.provider;
}
