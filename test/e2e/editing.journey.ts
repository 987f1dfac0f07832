import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "../support/formats.ts";
import { expect, test } from "./fixtures.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const RICH = `Two  spaces[^1] in H<sub>2</sub>O, [a link](https://example.com "Titled"),\\
$x$ and \\*stars\\* at www.example.com ![Red](red.png)`;
const REST = "```js title=a\nlet  a;\n```\n\n<div>raw</div>\n\n***\n\n[^1]: A *note*.\n";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function exported({ app, page, scribe }) {
  await app.saved();
  await page.goto("about:blank");
  await scribe.stop();
  expect((await scribe.run("export", "--to", "out.md")).stderr).toBe("");
  return readFileSync(join(scribe.home, "out.md"), "utf8");
}

test("a paragraph keeps all that it holds through a drag, and a move to another project", async ({
  app,
  page,
  scribe,
}) => {
  scribe.file("red.png", PNG);
  await scribe.run("import", scribe.file("A.md", `First.\n\n${RICH}\n\n${REST}`));
  await app.open();
  await app.draft.getByText("spaces").hover({ position: { x: 20, y: 10 } });
  await page.locator(".bn-side-menu [draggable=true]").hover();
  await page.mouse.down();
  const { x, y } = await app.draft.getByText("First.").boundingBox();
  await page.mouse.move(x + 20, y + 1, { steps: 5 });
  await page.mouse.up();
  await expect(app.draft).toHaveText(/^Two/);

  await app.draft.getByText("First.").click();
  await press(page, "ControlOrMeta+a", "ControlOrMeta+x", "ControlOrMeta+k");
  await page.getByRole("combobox", { name: "Command or place" }).fill("New project");
  await page.getByRole("option", { name: "New project" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Other");
  await press(page, "Enter");
  await expect(app.button("Project: Other")).toBeVisible();
  await app.draft.click();
  await press(page, "ControlOrMeta+v");
  await expect(page.getByRole("img", { name: "Red" })).toHaveJSProperty("naturalWidth", 8);

  const markdown = await exported({ app, page, scribe });
  const [image] = /images\/\w+\.png/.exec(markdown);
  expect(markdown).toBe(`${RICH.replace("red.png", image)}\n\nFirst.\n\n${REST}`);
  expect(readFileSync(join(scribe.home, image))).toEqual(PNG);
});

test("no key erases a paragraph, or is swallowed", async ({ app, page, scribe }) => {
  await scribe.run("import", scribe.file("A.md", "Table[^1] talk\n\n| a |\n| - |\n| b |\n\n[^1]: N."));
  await app.open();
  await page.keyboard.type("``` ");
  await press(page, "ControlOrMeta+Home");
  await page.keyboard.type("---");
  await press(page, "End", "Delete", "Tab", "Tab", "c", "ControlOrMeta+Home", "End", "Enter");
  await page.keyboard.type(`* * *--"*Pequod*" and / or\nlast`);
  await app.draft.getByText("talk").click({ position: { x: 1, y: 10 } });
  await press(page, "Home", "Shift+End");
  await app.button("Create link").click();
  await page.keyboard.type("a.org\n");

  expect(await exported({ app, page, scribe })).toBe(
    "[---\\`\\`\\` Table](https://a.org)[^1][ talk](https://a.org)\n\n***\n\n—“*Pequod*” and / or\n\nlast\n\n| a |\n| - |\n| b |\n| c |\n\n[^1]: N.\n",
  );
});

test("text from other programs arrives as it was meant", async ({ app, page, scribe }) => {
  async function paste(parts, keys = "ControlOrMeta+v") {
    await page.evaluate((parts) => navigator.clipboard.write([new ClipboardItem(parts)]), parts);
    await press(page, keys);
  }
  await app.open();
  await page.keyboard.type("In ");
  await paste({ "text/plain": "1851. 2*3*4 " });
  await paste({ "text/plain": "*as is*" }, "ControlOrMeta+Shift+v");
  await press(page, "Enter");
  await paste({
    "text/plain": "Built.[1]",
    "text/html": `<p>Built.<a href="#_ftn1" name="_ftnref1">[1]</a></p><div id="ftn1"><p><a href="#_ftnref1" name="_ftn1">[1]</a> Minutes.</p></div>`,
  });
  await expect(page.getByLabel("Footnote 1")).toHaveAttribute("title", "Minutes.");
  await press(page, "Enter");
  const lines = [
    "The board met in the spring to settle its finan-",
    "cial affairs, and to agree on a plan for the long-",
    "term care of the pier.",
  ];
  await paste({ "text/plain": lines.join("\r\n") });
  await app.button("Keep the lines").click();
  await press(page, "Enter", "ControlOrMeta+v");
  await expect(app.button("Keep the lines")).toBeVisible();

  const joined =
    "The board met in the spring to settle its financial affairs, and to agree on a plan for the long-term care of the pier.";
  expect((await exported({ app, page, scribe })).split("\n\n")).toEqual([
    "In 1851. 2\\*3\\*4 \\*as is\\*",
    "Built.[^1]",
    ...lines,
    joined,
    "[^1]: Minutes.\n",
  ]);
});
