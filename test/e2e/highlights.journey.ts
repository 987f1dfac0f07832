import { ferryPdf } from "../support/annotated-pdf.ts";
import { expect, test } from "./fixtures.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"], viewport: { width: 1600, height: 1100 } });

/** Drags the pointer from the first letter of some words in the source to the last of others. */
async function select(page, ...ends) {
  const points = await page.locator(".reader-sheets").evaluate(
    (sheets, wanted) =>
      wanted.map((words, isEnd) => {
        const walker = document.createTreeWalker(sheets, NodeFilter.SHOW_TEXT);
        while (walker.nextNode() && !walker.currentNode.data.includes(words));
        const [node, range] = [walker.currentNode, new Range()];
        range.setStart(node, node.data.indexOf(words));
        range.setEnd(node, range.startOffset + words.length);
        const { left, right, top, height } = [...range.getClientRects()].at(-isEnd);
        return [isEnd ? right - 1 : left + 1, top + height / 2];
      }),
    ends,
  );
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  await page.mouse.move(...points[1], { steps: 3 });
  await page.mouse.up();
}

test("highlights, annotates, quotes, cites and pastes from a source", async ({ app, page, scribe }) => {
  const pdf = ferryPdf([{ on: ["1,200 tons"], comment: "Check the tonnage" }]);
  await scribe.run("add-source", scribe.file("Ferries.pdf", pdf));
  await app.open();
  const { keyboard } = page;
  const reader = page.getByRole("region", { name: "Source", exact: true });
  const tool = (name) => reader.getByRole("button", { name, exact: true });
  const marks = reader.locator("mark.marked");
  const footnotes = app.draft.getByRole("note");
  await keyboard.type("Berg writes");
  await page.getByRole("button", { name: /, PDF$/ }).click();
  await expect(marks).toHaveText(["1,200 tons"]);

  await test.step("by mouse, on the real page", async () => {
    await select(page, "though the", "state of the line");
    await tool("Quote").click();
    await expect(app.draft).toHaveText("Berg writes “although the financial state of the line”");
    await expect(footnotes).toHaveAttribute("title", "*Ferries*, p. 213.");
    await keyboard.press("ControlOrMeta+z");
    await expect(app.draft).toHaveText("Berg writes");

    await reader.getByText("her size").evaluate((line) => line.scrollIntoView({ block: "end" }));
    await select(page, "too shallow", "her size.");
    await keyboard.press("ControlOrMeta+c");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      "too shallow for any boat of her size.",
    );
    await keyboard.press("F6");
    await keyboard.press("ControlOrMeta+v");
    await expect(app.draft).toHaveText("Berg writes “too shallow for any boat of her size.”");
    await expect(footnotes).toHaveAttribute("title", "*Ferries*, pp. 213–214.");
  });

  await test.step("by keyboard, in the text", async () => {
    await keyboard.press("Enter");
    await keyboard.type("Nobody paid heed.");
    await app.button("Extracted text").click();
    await reader.locator(".reader-text").press("ControlOrMeta+f");
    await keyboard.type("listened");
    await expect(reader.locator("mark.current")).toBeVisible();
    for (const key of ["Escape", "Shift+ArrowDown", "c"]) await keyboard.press(key);
    await expect(footnotes.last()).toHaveAttribute("title", "*Ferries*, p. 214.");
    for (const key of ["F6", "Shift+ArrowDown", "n"]) await keyboard.press(key);
    await keyboard.type("Half a tho");
    await page.reload();
  });

  await test.step("in the list", async () => {
    await page.getByRole("tab", { name: "Evidence" }).click();
    await page.getByLabel("Evidence view").getByText("Highlights").click();
    const [noted, imported] = [app.card("Nobody listened to the pilots"), app.card("1,200 tons")];
    await expect(noted).toContainText("Half a tho");
    await expect(noted).toContainText("Its place is cited in");
    await imported.getByRole("button", { name: "Quote" }).click();
    await expect(imported).toContainText("Quoted in");
    await page.getByLabel("Search the highlights and notes").fill("tonnage");
    await expect(noted).toBeHidden();
    await imported.getByRole("button", { name: "Ferries, p. 213" }).click();
    await reader.locator("mark.marked.quoted").click();
    await tool("Remove").click();
    await expect(imported).toBeHidden();
    await app.button("Undo").click();
    await expect(imported).toContainText("Check the tonnage");
  });

  await app.saved();
  await scribe.stop();
  expect(JSON.parse((await scribe.run("check", "--json")).stdout).suggestions).toEqual([]);
});
