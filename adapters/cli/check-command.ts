import { orFail, type CommandPorts, type CommonOptions } from "./context.ts";
import { printSuggestions } from "./suggestion-report.ts";
import { showProgress } from "./terminal.ts";

export interface CheckOptions extends CommonOptions {
  json?: boolean;
}

export async function check({ host }: CommandPorts, options: CheckOptions): Promise<void> {
  const { projectId } = orFail(await host.startStorage(options.project));
  showProgress("Checking quotations, figures and names…");
  orFail(await host.storage.call("checks.run", { projectId }));
  const snapshot = orFail(await host.storage.call("project.snapshot", { projectId }));
  const suggestions = snapshot.suggestions.filter(({ author }) => author.kind === "check");
  showProgress("");
  printSuggestions({ ...snapshot, suggestions, queued: [] }, options.json);
}
