import { basename } from "node:path";
import { splitFileName } from "../../domain/library/source/file-name.ts";
import { orFail, type CommandPorts, type CommonOptions } from "./context.ts";
import { print } from "./terminal.ts";
import { withReport } from "./transfer-commands.ts";

export async function stateAiUse(
  { host, writeFile }: CommandPorts,
  { project, to }: CommonOptions & { to?: string },
): Promise<void> {
  const { projectId } = orFail(await host.startStorage(project));
  const extension = to ? splitFileName(basename(to)).extension : "md";
  const { base64 } = orFail(await host.storage.call("aiUse.export", { projectId, extension }));
  if (to) print(withReport(`Wrote ${to}.`, orFail(await writeFile(to, base64, "export"))));
  else print(Buffer.from(base64, "base64").toString().trimEnd());
}
