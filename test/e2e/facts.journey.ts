import { labelOf, report } from "../support/scripts.ts";
import { expect, test } from "./fixtures.ts";

const [OLDER, YOUNGER] = ["Marit Halvorsen was forty-one that spring.", "Mrs Halvorsen was not yet thirty."];
const FACTS = [
  [OLDER, "Marit Halvorsen", "is 41"],
  ["The bell was cast in Leith.", "The bell", "was cast in Leith"],
  [YOUNGER, "Marit", "is under 30"],
];

function reader({ message }) {
  const factOf = (says) => new RegExp(String.raw`\[(f\d+)\].*${says}`).exec(message)?.[1];
  const facts = FACTS.flatMap(([words, about, says]) =>
    message.includes(words) ? { sentence: labelOf(message, words), about, says } : [],
  );
  const sentence = message.includes(YOUNGER) ? labelOf(message, YOUNGER) : factOf("is under 30");
  const verdict = { sentence, verdict: "contradicted", passages: [factOf("is 41")], reason: "She was 41." };
  return report({ facts, verdicts: sentence && factOf("is 41") ? [verdict] : [] });
}

test("quotes both places of a contradiction, and lists the facts as an index", async ({
  app,
  page,
  scribe,
  withModel,
}) => {
  await withModel(reader);
  await scribe.run("import", scribe.file("The ferry.md", `The bell was cast in Leith.\n\n${OLDER}`));
  await scribe.run("import", scribe.file("The storm.md", `It blew all night.\n\n${YOUNGER}`));
  await app.open();
  await app.button("Review all").click();
  await app.button("Start the review").click();
  const card = app.card("The draft says otherwise elsewhere");
  await expect(card).toContainText(OLDER);
  await expect(card).toContainText(YOUNGER);
  await card.getByRole("button", { name: "The ferry", exact: true }).click();
  await expect(app.draft).toContainText(OLDER);

  await page.getByRole("tab", { name: "Evidence" }).click();
  await page.getByRole("radiogroup").getByText("Facts").click();
  const subjects = page.getByRole("list", { name: "Characters and subjects" });
  await expect(subjects.getByRole("button")).toHaveText(["The bell 1", "Marit Halvorsen 2"]);
  await app.button("Marit Halvorsen 2").press("Enter");
  await app.button("is under 30 The storm").press("Enter");
  await expect(app.draft).toContainText(YOUNGER);
  await expect(app.draft).toBeFocused();
  await page.keyboard.type("Perhaps ");
  await expect(app.button("Marit Halvorsen 1")).toBeVisible();

  await page.getByRole("searchbox", { name: "Search the facts" }).fill("leith");
  await expect(subjects.getByRole("button")).toHaveText(["The bell 1", "was cast in Leith The ferry"]);
});
