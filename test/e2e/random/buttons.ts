import { expect } from "../fixtures.ts";
import { described, expectContent, expectEdit } from "./expectations.ts";
import { PROJECTS } from "./library.ts";
import { atomsOf, contentOf, isProse, query, storedLines, textOf } from "./lines.ts";

const FIGURE_CARD = /^The source has (\d+), not (\d+)$/;

/** Presses a button of the first card about a figure. Just that card must be settled. */
async function settle(writer, buttonName, status) {
  const { app, page, scribe } = writer;
  await app.saved();
  const card = page.getByRole("article", { name: FIGURE_CARD }).first();
  if (!(await card.isVisible())) return undefined;
  const title = await card.getAttribute("aria-label");
  writer.note(title);
  const count = () => query(scribe, "SELECT id FROM suggestions WHERE status = ?", status).length;
  const before = count();
  const button = app.card(title).first().getByRole("button", { name: buttonName, exact: true });
  await writer.press(button, !writer.dice.oneIn(3));
  await expect.poll(count).toBeGreaterThan(before);
  await app.saved();
  expect(count()).toBe(before + 1);
  return FIGURE_CARD.exec(title);
}

async function accept(writer) {
  const [, right, wrong] = (await settle(writer, "Accept", "accepted")) ?? [];
  if (!right) return;
  await writer.see((before, after) => {
    const was = contentOf(before);
    const mended = was.flatMap((_, start) =>
      textOf(was.slice(start, start + wrong.length)) === wrong
        ? [was.toSpliced(start, wrong.length, ...atomsOf(right))]
        : [],
    );
    // A copy of the sentence may have the same figure, and just one of them must change.
    expectContent(after, mended.find((atoms) => textOf(atoms) === textOf(contentOf(after))) ?? mended[0]);
  });
}

async function dismiss(writer) {
  await settle(writer, "Dismiss", "dismissed");
  await writer.seeNoChange();
}

/** The replacement holds the word sought, so that replacing twice would show. */
const renamed = (atoms, name) =>
  atoms.flatMap((atom, index) => {
    if (atom.is.startsWith("⟦footnote")) return { ...atom, is: atom.is.replaceAll("Ann", name) };
    const isIn = (offset) =>
      index >= offset && textOf(atoms.slice(index - offset, index - offset + 3)) === "Ann";
    if (isIn(0)) return atomsOf(name.slice(0, -2));
    return isIn(1) || isIn(2) ? atomsOf("n") : atom;
  });

async function replaceAll(writer) {
  const { app, dice, documents, keyboard, page, scribe } = writer;
  const titles = Object.keys(PROJECTS[writer.project]);
  const before = new Map(documents);
  // A new one each time, since Scribe spares its own words when it is asked for the same again.
  const name = `Mary${writer.log.length} Ann`;
  if (!textOf(contentOf(writer.lines)).includes("Ann")) return;
  await keyboard.press("ControlOrMeta+Shift+f");
  await page.getByRole("textbox", { name: "Find" }).fill("Ann");
  if ((await app.button("Match case").getAttribute("aria-pressed")) !== "true")
    await app.button("Match case").click();
  await page.getByLabel("Replace with").fill(name);
  await writer.press(app.button("Replace all"), !dice.oneIn(3));
  const report = page.getByRole("status").filter({ hasText: /^Replaced \d/ });
  await expect(report).toBeVisible();

  async function expectEverywhere(check) {
    await writer.see((_, after) => check(before.get(writer.title), after));
    for (const title of titles.filter((each) => each !== writer.title)) {
      await expect(() => check(before.get(title), storedLines(scribe, title))).toPass({ timeout: 10_000 });
      documents.set(title, storedLines(scribe, title));
    }
  }
  await expectEverywhere((was, is) =>
    expectContent(
      is,
      was.flatMap(({ atoms }) => renamed(atoms, name)),
    ),
  );
  if (dice.oneIn(2)) {
    await writer.press(report.getByRole("button", { name: "Undo" }), dice.oneIn(2));
    // Words that were formatted in part come back in the formatting of their first letter.
    const plain = (lines) =>
      described(
        lines.map(({ kind, atoms }) => ({ kind, atoms: atoms.map(({ is }) => ({ is, marks: "" })) })),
      );
    await expectEverywhere((was, is) => expect(plain(is)).toEqual(plain(was)));
  }
  await app.button("Close find").click();
}

/** At the end of a line, since a caret inside a word or a heading sends a quotation elsewhere. */
async function quote(writer) {
  const { app, page } = writer;
  const line = writer.somewhere((each) => isProse(each) && !each.kind.startsWith("heading"))?.line;
  if (line === undefined) return;
  const from = { line, offset: writer.lines[line].atoms.length };
  await writer.select(from);
  await page
    .getByRole("region", { name: "Sources" })
    .getByRole("button", { name: /^Report/ })
    .click();
  await page.locator(".reader-text").getByText("The bell was cast").selectText();
  await page.getByRole("group", { name: "Selected words" }).getByRole("button", { name: "Quote" }).click();
  await writer.see((before, after) => {
    const atoms = after[line].atoms.slice(from.offset);
    expect(textOf(atoms)).toMatch(/^ ?“?The bell was cast in Leith .* 1871\.”?⟦footnote [^⟧]*Report[^⟧]*⟧$/);
    expectEdit(before, after, { from, atoms });
  });
  await app.button("Close the source").click();
}

export const BUTTONS = { accept, dismiss, replaceAll, quote };
