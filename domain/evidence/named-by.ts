import { comparableName, splitFileName } from "../library/source/file-name.ts";
import { lettersOf } from "./letters.ts";

/** Models give a name with its folder, without its extension or in another case, and mean the same file. Or they give its title. */
export function namedBy<
  Owner extends { name: string; title?: string | undefined; corpus: "sources" | "draft" },
>(name: string, owners: Owner[]): Owner[] {
  const wanted = comparableName(name.trim()).replace(/^(.*\/)?sources\//, "");
  const exact = owners.filter((owner) => comparableName(owner.name.trim()) === wanted);
  const stems = [wanted, splitFileName(wanted).stem];
  const loose = owners.filter(
    (owner) =>
      owner.corpus === "sources" && stems.includes(splitFileName(comparableName(owner.name.trim())).stem),
  );
  const titled = owners.filter(({ title }) => title && lettersOf(title) === lettersOf(name));
  return [...new Set([...exact, ...loose, ...titled])];
}
