import { splitFileName } from "../library/source/file-name.ts";

const comparable = (name: string): string => name.normalize("NFC").trim().toLowerCase();

/** Models give a name with its folder, without its extension or in another case, and mean the same file. */
export function namedBy<Owner extends { name: string; corpus: "sources" | "draft" }>(
  name: string,
  owners: Owner[],
): Owner[] {
  const wanted = comparable(name).replace(/^(.*\/)?sources\//, "");
  const exact = owners.filter((owner) => comparable(owner.name) === wanted);
  const stems = [wanted, splitFileName(wanted).stem];
  const loose = owners.filter(
    (owner) => owner.corpus === "sources" && stems.includes(splitFileName(comparable(owner.name)).stem),
  );
  return [...new Set([...exact, ...loose])];
}
