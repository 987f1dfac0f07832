import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { expect, test } from "./fixtures.ts";

test("starts each process without Pi or the typesetter, which load later", () => {
  for (const name of ["cli", "main", "storage", "agent"]) {
    const bundle = readFileSync(new URL(`../../dist/${name}.js`, import.meta.url), "utf8");
    const imported = Array.from(bundle.matchAll(/^import .*?"(.+)";$/gm), ([, from]) => from);
    const libraries = imported.filter((from) => !isBuiltin(from));
    expect(["better-sqlite3", "electron"]).toEqual(expect.arrayContaining(libraries));
  }
});
