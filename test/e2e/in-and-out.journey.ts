import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { PNG } from "../support/formats.ts";
import { pdfOf, TRACKED_CHANGE, wordFile } from "../support/office-files.ts";
import { expect, test } from "./fixtures.ts";

async function download(app, page, format, scope = "This document") {
  await app.button("Export").click();
  const dialog = page.getByRole("dialog", { name: "Export" });
  await dialog.getByText(scope).click();
  await dialog.getByRole("radio", { name: format }).check();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    dialog.getByRole("button", { name: "Export" }).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const paste = (app, text) =>
  app.draft.evaluate((draft, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    draft.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test("a folder comes in with its images and a report, and the project goes out", async ({
  app,
  page,
  scribe,
  shell,
}) => {
  mkdirSync(join(scribe.home, "Книга", "figures"), { recursive: true });
  scribe.file("Книга/10 End.docx", wordFile(TRACKED_CHANGE));
  scribe.file("Книга/2 Start.MD", "# Loomings\n\n![A red square](figures/red.png)\n\n# The Bag\n\nPacked.\n");
  scribe.file("Книга/5 Broken.docx", "Not a Word file.");
  scribe.file("Книга/figures/red.png", PNG);
  scribe.file("Книга/7 Old.odt", "Not read.");
  mkdirSync(join(scribe.home, "Книга", "8 Plates"));
  scribe.file("Книга/8 Plates/1.md", "![Shared](../figures/red.png)\n");
  await app.open();
  await app.button("Import a folder, or split a manuscript").click();
  await page.getByRole("radio", { name: "Split at level 1 headings" }).check();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    app.button("Choose a folder").click(),
  ]);
  await chooser.setFiles(join(scribe.home, "Книга"));

  await expect(page.getByText("5 Broken.docx is named as a Word file but is not one")).toBeVisible();
  await expect(page.getByText("Not imported: 7 Old.odt.")).toBeVisible();
  await expect(page.getByRole("img", { name: "A red square" })).toHaveJSProperty("naturalWidth", 8);
  await expect(app.button("Untitled")).toBeHidden();
  await page.locator(".unread-reports").getByRole("button").first().click();
  await expect(page.getByText("Tracked deletions were accepted, so their text is gone: “12”")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  if (shell === "browser")
    await expect.poll(() => readdirSync(join(scribe.dataFolder, "uploads"))).toEqual([]);

  const zip = await download(app, page, "Markdown", "The whole project");
  const [[, markdown], [imagePath, image]] = Object.entries(unzipSync(zip.bytes));
  expect(strFromU8(markdown)).toBe(
    `# Loomings\n\n![A red square](${imagePath})\n\n# The Bag\n\nPacked.\n\n![Shared](${imagePath})\n\nThere were 24 whales.\n`,
  );
  expect(Buffer.from(image)).toEqual(PNG);

  const pdf = await download(app, page, "PDF");
  const report = "Harbour Commissioners of Orrow Sound, Annual Report and Accounts 2019.md";
  await app.pick("Upload Sources", scribe.file(pdf.name, pdf.bytes), scribe.file(report, "Tolls."));
  await expect(app.button(report.replace(".md", ", Markdown")).getByText("2019")).toBeInViewport({
    ratio: 0.99,
  });
  await page.getByRole("button", { name: "Loomings, PDF" }).first().waitFor();
});

test("a cancelled import leaves nothing, and the next brings raised text that can be edited", async ({
  app,
  page,
  scribe,
}) => {
  await app.open();
  await app.pick("Import documents", scribe.file("Long.md", "*A* [long](b) line.\n\n".repeat(400_000)));
  await app.button("Cancel").click();
  await expect(app.button("Cancel")).toBeHidden();

  await app.pick("Import documents", scribe.file("Short.md", "The 19<sup>th</sup> H"));
  await expect(app.draft.locator("sup")).toHaveText("th");
  await expect(page.getByRole("region", { name: "Documents" }).getByRole("listitem")).toHaveText(["Short"]);
  await app.draft.press("End");
  await page.keyboard.press("ControlOrMeta+Shift+Comma");
  await page.keyboard.type("2");
  const { bytes } = await download(app, page, "Markdown");
  expect(bytes.toString()).toBe("The 19<sup>th</sup> H<sub>2</sub>\n");
});

test("other dialects and money survive editing, and the original comes back", async ({
  app,
  page,
  scribe,
}) => {
  const original = "```text\na\n```\n\n\\#1 [[A_b_|c]]";
  await app.open();
  await app.pick("Import documents", scribe.file("Notes.md", original));
  await app.draft.getByText("[[A_b_|c]]").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" ![[map.png]] <name> $5 in US$.\n```text b");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.type("> [!note] Typed");
  expect((await download(app, page, "Markdown")).bytes.toString()).toBe(
    `${original} ![[map.png]] \\<name> $5 in US\\$.\n\n\`\`\`text\nb\n\`\`\`\n\n> [!note] Typed\n`,
  );

  await app.button("Notes").click({ button: "right" });
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "Save the original file" }).click(),
  ]);
  expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual(["Notes.md", original]);
});

test("pasted Markdown keeps its meaning, and a remote image waits to be asked for", async ({ app, page }) => {
  let requests = 0;
  const site = createServer((_request, response) => response.end((requests++, PNG)))
    .listen(0, "127.0.0.1")
    .unref();
  await once(site, "listening");
  const url = `http://127.0.0.1:${site.address().port}/red.png`;
  const pasted = `1. A **\`loose\`** item,\n   wrapped[^1]\n\n2. [A link](https://example.com "Titled") and $x$\n\n\`\`\`js title=a\nlet a;\n\`\`\`\n\n![Far](${url})`;

  await app.open();
  await page.keyboard.type("Before ");
  await paste(app, "*slanted* ");
  await page.keyboard.type("words");
  await paste(app, `${pasted}\n\n[^1]: A note.`);
  const { bytes } = await download(app, page, "Markdown");
  expect(bytes.toString()).toBe(`Before *slanted* words\n\n${pasted}\n\n[^1]: A note.\n`);

  expect(requests).toBe(0);
  await page.getByRole("button", { name: "Fetch from 127.0.0.1" }).click();
  await expect(page.getByRole("img", { name: "Far" })).toHaveJSProperty("naturalWidth", 8);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "red.png", { type: "image/png" }));
      return transfer;
    },
    [...PNG],
  );
  await app.draft.dispatchEvent("drop", { dataTransfer });
  await expect(app.draft.locator("img[src]")).toHaveCount(2);
  await app.saved();
  await app.restart();
  await expect(app.draft.locator("img[src]")).toHaveCount(2);
  expect(requests).toBe(1);
  site.close();
});

test("the command line takes a batch, and keeps the original of a source", async ({ scribe }) => {
  const paper = pdfOf([["The finan-", "cial year."]]);
  const { code, stdout, stderr } = await scribe.run(
    "add-source",
    scribe.file("Scan.pdf", pdfOf([[]])),
    scribe.file("Paper.PDF", paper),
  );
  expect([code, stdout]).toEqual([1, 'Added the source "Paper.md".\n']);
  expect(stderr).toContain("Scan.pdf is empty");
  const workspace = join(scribe.dataFolder, "projects", "default-project");
  const [id] = readdirSync(join(workspace, "originals"));
  expect(readFileSync(join(workspace, "originals", id, "Paper.pdf"))).toEqual(paper);

  scribe.file("red.png", PNG);
  const book = scribe.file("Book.md", "# One\n\n![](red.png)\n\n# Two\n");
  expect((await scribe.run("import", book, "--split", "1")).stdout).toContain("as 2 documents");
  await scribe.run("export", "One", "--to", "One.md");
  const [, path] = /\((.*)\)/.exec(readFileSync(join(scribe.home, "One.md"), "utf8"));
  expect(readFileSync(join(scribe.home, path))).toEqual(PNG);
});
