import { MAX_QUERY_CHARACTERS } from "../../domain/evidence/evidence.ts";
import { runChecker } from "./checker-commands.ts";
import { orFail, rereadSources, type CommandPorts, type JsonOptions } from "./context.ts";
import { namesOf } from "./places.ts";
import { warnOfUnreadScans } from "./recognise-command.ts";
import { print, printJson, showProgress } from "./terminal.ts";

type SearchOptions = JsonOptions & { draft?: boolean };

export async function search({ host }: CommandPorts, options: SearchOptions, words: string[]): Promise<void> {
  const query = words.join(" ");
  if (!query.trim()) throw new Error("Give some words to search for.");
  if (query.length > MAX_QUERY_CHARACTERS) {
    throw new Error(`A query can be ${MAX_QUERY_CHARACTERS} characters long. Search for one sentence of it.`);
  }
  const { projectId } = orFail(await host.startStorage(options.project));
  const passagesIn = async (within: "sources" | "draft") =>
    orFail(await host.storage.call("evidence.search", { projectId, query, within })).passages;

  if (!options.draft) {
    await rereadSources(host);
    await runChecker(host, "sources");
  }
  showProgress("Searching…");
  const inSources = options.draft ? [] : await passagesIn("sources");
  const found = inSources.length > 0 ? inSources : await passagesIn("draft");
  const { sources } = orFail(await host.storage.call("project.contents", { projectId }));
  showProgress("");
  if (!options.draft) warnOfUnreadScans(sources);
  if (options.json) {
    const passages = found.map((passage) => {
      const { source, documentId, heading, page, text, quote, offset, isRecognised } = passage;
      const corpus = documentId ? "draft" : "sources";
      return {
        source,
        in: corpus,
        heading,
        page,
        text,
        quote,
        offset,
        isRecognised,
        ...namesOf(passage, sources),
      };
    });
    return printJson({ passages });
  }
  const reports = found.map(
    (passage) =>
      `${namesOf(passage, sources).place}${passage.documentId ? " (draft)" : ""}\n  ${passage.text}`,
  );
  print(reports.join("\n\n") || "No passage has those words.");
}
