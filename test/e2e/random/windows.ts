import { expect } from "../fixtures.ts";
import { PROJECTS } from "./library.ts";

const rowOf = ({ page }, title) =>
  page.getByRole("region", { name: "Documents" }).getByRole("button", { name: new RegExp(`^${title}`) });

/** Waits for a document to be on the page, as it was left. Its editor then keeps each text that it has had. */
export async function arrive(writer, title = writer.title) {
  await expect(rowOf(writer, title)).toHaveAttribute("aria-current", "true");
  writer.title = title;
  await writer.seeNoChange();
  await writer.app.draft.evaluate(({ editor }) => {
    if (editor.pastTexts) return;
    editor.pastTexts = [];
    editor.on(
      "transaction",
      ({ transaction }) => transaction.docChanged && editor.pastTexts.push(transaction.before),
    );
  });
}

export async function switchDocument(writer) {
  const title = writer.dice.pick(Object.keys(PROJECTS[writer.project]));
  writer.note("open", title);
  await rowOf(writer, title).click();
  await arrive(writer, title);
}

export async function switchProject(writer) {
  const { app, page } = writer;
  const project = Object.keys(PROJECTS).find((name) => name !== writer.project);
  writer.note("open", project);
  await app.button(`Project: ${writer.project}`).click();
  await page.getByRole("menuitem", { name: project }).click();
  await expect(app.button(`Project: ${project}`)).toBeVisible();
  writer.leftOpen[writer.project] = writer.title;
  writer.project = project;
  await arrive(writer, writer.leftOpen[project]);
}

/** Neither waits for the last words to be saved. */
async function restart(writer) {
  await (writer.dice.oneIn(2) ? writer.app.restart() : writer.page.reload());
  await arrive(writer);
}

export const WINDOWS = { switchDocument, switchProject, restart };
