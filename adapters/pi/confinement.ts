import { realpath } from "node:fs/promises";
import { isAbsolute, relative, sep } from "node:path";
import { glob } from "tinyglobby";

const realPathOf = (path: string) => realpath(path).catch(() => undefined);

/** Keeps the file tools inside some folders. Checks use real paths, so no link or spelling leads out. */
export class Confinement {
  /** `start` may itself be listed and searched, but shows only what lies in `roots`. */
  constructor(
    private readonly start: string,
    private readonly roots: string[],
  ) {}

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
      followSymbolicLinks: false,
      caseSensitiveMatch: false,
    });
    const allowed = await Promise.all(found.map((path) => this.allows(path)));
    return found.filter((_, index) => allowed[index]).toSorted();
  }

  async #allowed(path: string): Promise<string | undefined> {
    const real = await realPathOf(path);
    if (real === undefined || real === (await realPathOf(this.start))) return real;
    const isInside = (await Promise.all(this.roots.map(realPathOf)))
      .filter((root) => root !== undefined)
      .map((root) => relative(root, real))
      .some((way) => way.split(sep)[0] !== ".." && !isAbsolute(way));
    return isInside ? real : undefined;
  }
}
