import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import {
  createFindToolDefinition,
  createGrepToolDefinition,
  createLsToolDefinition,
  createReadToolDefinition,
  defineTool,
  type ToolDefinition,
} from "@earendil-works/pi-coding-agent";
import { Confinement } from "./confinement.ts";
import { grep } from "./grep.ts";

export type ShowSource = (name: string, text: string) => Promise<string>;

/**
 * Pi's read-only tools under their own names, which see only the sources, the transcript and `otherFolders`.
 * The rest of the workspace holds images and original files, also those of sources in the trash.
 */
export function confinedFileTools(
  workspace: string,
  showSource: ShowSource,
  otherFolders: string[],
): ToolDefinition[] {
  const confinement = new Confinement(workspace, [
    join(workspace, "sources"),
    join(workspace, ".pi", "sessions"),
    ...otherFolders,
  ]);
  const exists = (path: string) => confinement.allows(path);
  async function textOf(path: string): Promise<string> {
    const text = await readFile(path, "utf8");
    const isPaged = basename(dirname(path)) === "sources" && text.includes("<!-- page ");
    return isPaged ? showSource(basename(path), text) : text;
  }

  const read = createReadToolDefinition(workspace, {
    operations: {
      access: (path) => confinement.resolve(path).then(() => undefined),
      readFile: async (path) => Buffer.from(await textOf(await confinement.resolve(path))),
    },
  });
  const ls = createLsToolDefinition(workspace, {
    operations: {
      exists,
      stat: async (path) => stat(await confinement.resolve(path)),
      readdir: async (path) => readdir(await confinement.resolve(path)),
    },
  });
  const find = createFindToolDefinition(workspace, {
    operations: { exists, glob: (pattern, folder) => confinement.files(folder, pattern) },
  });
  const search = defineTool({
    name: "grep",
    label: "grep",
    description: "Search the files in sources/, not the draft, for a regular expression.",
    parameters: createGrepToolDefinition(workspace).parameters,
    execute: async (_id, input) => ({
      content: [{ type: "text", text: await grep(confinement, workspace, input, textOf) }],
      details: undefined,
    }),
  });
  return [
    briefly(defineTool(read), "Read a file, such as a source or a skill. offset and limit count lines."),
    briefly(search),
    briefly(defineTool(find), "Find files by a glob pattern."),
    briefly(defineTool(ls), "List a folder."),
  ];
}

/** Pi's descriptions speak of code and images, and would go with every request. */
function briefly(tool: ToolDefinition, description = tool.description): ToolDefinition {
  const parameters: typeof tool.parameters = JSON.parse(JSON.stringify(tool.parameters), (key, value) =>
    key === "description" ? undefined : value,
  );
  return { ...tool, description, parameters };
}
