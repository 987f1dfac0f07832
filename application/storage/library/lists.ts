import { tidy, type ListName } from "../../../domain/library/project-lists.ts";
import { done, ok } from "../../../domain/result.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { StorageContract } from "../../contracts/storage.ts";
import type { HandlersFor } from "../../rpc/contract.ts";
import type { ListStore } from "./ports.ts";

export function changeList(
  lists: ListStore,
  projectId: string,
  list: ListName,
  add: string[],
  remove: string[] = [],
): void {
  const kept = lists.read(projectId, list).filter((entry) => !remove.includes(entry));
  lists.write(projectId, list, tidy([...kept, ...add]));
}

export function listHandlers(
  lists: ListStore,
  analysis: Analysis,
): HandlersFor<StorageContract, "list" | "dictionary"> {
  return {
    "list.read": ({ projectId, list }) => ok(lists.read(projectId, list)),
    "list.change": ({ projectId, list, add, remove }) => {
      changeList(lists, projectId, list, add, remove);
      return done;
    },
    "dictionary.known": async ({ projectId, words }) => {
      const dictionary = new Set(lists.read(projectId, "dictionary").map((word) => word.toLowerCase()));
      const { listed = [], others = [] } = Object.groupBy(new Set(words), (word) =>
        dictionary.has(word.toLowerCase()) ? "listed" : "others",
      );
      if (others.length === 0) return ok(listed);
      const inSources = await analysis.call("sources.haveWords", { projectId, words: others });
      return ok([...listed, ...(inSources.ok ? inSources.value : [])]);
    },
  };
}
