import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "../e2e/fixtures.ts";
import { installScribe } from "../support/product.ts";
import { pictureOf, scannedPdf } from "../support/scanned-files.ts";
import { report } from "../support/scripts.ts";
import { INSTALLERS } from "./installers.ts";

for (const [name, install] of Object.entries(INSTALLERS)) {
  const test = base.extend({
    scribe: async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "scribe-installed-"));
      try {
        const { command, bundles } = install(folder);
        const scribe = Object.assign(installScribe(command), { bundles, main: join(bundles, "main.js") });
        await use(scribe);
        await scribe.remove();
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  });

  test.describe(name, () => {
    test.use({ shell: name === "package" ? "desktop" : "browser" });

    test("imports, checks, reviews, writes and exports", async ({ app, page, scribe, withModel }) => {
      async function run(...args) {
        const result = await scribe.run(...args);
        expect(result.code, result.stderr).toBe(0);
        return result.stdout;
      }
      const notices = readFileSync(join(scribe.bundles, "THIRD-PARTY-NOTICES.txt"), "utf8");
      for (const bundled of [
        "@blocknote/core",
        "harper.js",
        "pdfjs-dist",
        "tesseract.js-core",
        "SIL OPEN FONT LICENSE",
      ])
        expect(notices).toContain(bundled);
      await withModel(() => report({ notes: [{ sentence: "s1", title: "Which harbour?" }] }));
      await run(
        "import",
        scribe.file("Draft.md", "The harbour at Nantucket sheltered 48 whaling ships that winter."),
      );
      await run(
        "add-source",
        scribe.file("log.md", "The harbour at Nantucket sheltered 84 whaling ships that winter."),
      );
      expect(await run("check")).toContain("84");
      await run(
        "add-source",
        scribe.file("scan.pdf", scannedPdf([{ picture: pictureOf("The canal froze over.") }])),
      );
      expect(await run("search", "canal")).toContain("The canal froze over.");
      expect(await run("review", "--all")).toContain("Which harbour?");

      await app.open();
      await page.keyboard.type("Once. ");
      await app.saved();
      await scribe.stop();
      for (const extension of ["md", "docx", "pdf"]) await run("export", "--to", `out.${extension}`);
      expect(readFileSync(join(scribe.home, "out.md"), "utf8")).toContain("Once. The harbour");
    });
  });
}
