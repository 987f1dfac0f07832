import { tidy, type ListName } from "../../domain/project/lists.ts";
import { isCapitalised } from "../../domain/proofreading/slip.ts";
import { done, ok } from "../../domain/result.ts";
import { findFolded } from "../../domain/text/fold.ts";
import type { Handlers } from "../contracts/contract.ts";
import type { Examiner } from "../contracts/examiner.ts";
import type { listOperations } from "../contracts/lists.ts";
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

export function listHandlers(lists: ListStore, examiner: Examiner): Handlers<typeof listOperations> {
  async function isNameInSources(projectId: string, word: string): Promise<boolean> {
    if (!isCapitalised(word)) return false;
    const found = await examiner.call("evidence.search", { projectId, query: word, limit: 5 });
    return found.ok && found.value.passages.some(({ text }) => findFolded(text, word).length > 0);
  }

  return {
    "list.read": ({ projectId, list }) => ok(lists.read(projectId, list)),
    "list.change": ({ projectId, list, add, remove }) => {
      changeList(lists, projectId, list, add, remove);
      return done;
    },
    "dictionary.known": async ({ projectId, words }) => {
      const dictionary = new Set(lists.read(projectId, "dictionary").map((word) => word.toLowerCase()));
      const known: string[] = [];
      for (const word of new Set(words)) {
        if (dictionary.has(word.toLowerCase()) || (await isNameInSources(projectId, word))) known.push(word);
      }
      return ok(known);
    },
  };
}
