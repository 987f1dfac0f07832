import { realpath } from "node:fs/promises";
import { isAbsolute, relative, sep } from "node:path";
import { glob } from "tinyglobby";

/** Keeps the file tools inside some folders. Checks use real paths, so no link or spelling leads out. */
export class Confinement {
  constructor(private readonly roots: string[]) {}

  /** The real path, or a throw that is the same for a missing file as for a forbidden one. */
  async resolve(path: string): Promise<string> {
    const real = await this.#allowed(path);
    if (real) return real;
    throw new Error("There is no such file in this project. Its sources are in the folder sources; try ls.");
  }

  async allows(path: string): Promise<boolean> {
    return (await this.#allowed(path)) !== undefined;
  }

  /** Files below a folder. Dot folders are left out, since they hold the partner's own transcripts. */
  async files(folder: string, pattern: string): Promise<string[]> {
    await this.resolve(folder);
    if (isAbsolute(pattern) || pattern.includes(".."))
      throw new Error("A pattern must stay inside the folder searched.");
    const found = await glob(pattern.includes("/") ? pattern : `**/${pattern}`, {
      cwd: folder,
      absolute: true,
      // Binary files, and second copies of what is in sources.
      ignore: ["images/**", "originals/**"],
      followSymbolicLinks: false,
      caseSensitiveMatch: false,
    });
    const allowed = await Promise.all(found.map((path) => this.allows(path)));
    return found.filter((_, index) => allowed[index]).toSorted();
  }

  async #allowed(path: string): Promise<string | undefined> {
    const real = await realpath(path).catch(() => undefined);
    if (real === undefined) return undefined;
    const roots = await Promise.all(this.roots.map((root) => realpath(root)));
    const isInside = roots
      .map((root) => relative(root, real))
      .some((way) => way.split(sep)[0] !== ".." && !isAbsolute(way));
    return isInside ? real : undefined;
  }
}
