import type { BlockContent, Root } from "mdast";
import { asTitle } from "../../../domain/library/source/title.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import { tidy } from "../mdast/tidy.ts";
import { Numbering } from "./numbering.ts";
import { BodyReader } from "./read-body.ts";
import { RunReader } from "./read-runs.ts";
import { StyleSheet } from "./style-sheet.ts";
import { WordPackage, type Part } from "./word-package.ts";
import { textIn, within, type Tag } from "./xml.ts";

/** A title page has few paragraphs. */
const OPENING_PARAGRAPHS = 30;

/** What the page shows outranks the file's properties, which are often those of an earlier work. */
function titleOfWork(word: WordPackage, main: Part, styles: StyleSheet): string | undefined {
  const opening = within(main.root, "p").slice(0, OPENING_PARAGRAPHS);
  const isTitle = (paragraph: Tag) => /^(?:book ?)?title$/i.test(styles.formatOf(paragraph, "p").styleName);
  const fromTitle = opening.slice(Math.max(0, opening.findIndex(isTitle)));
  const end = fromTitle.findIndex((paragraph) => !isTitle(paragraph));
  const shown = fromTitle.slice(0, end < 0 ? undefined : end).map((paragraph) =>
    within(paragraph, "t", "br", "tab")
      .map(({ name, text }) => (name === "t" ? text : " "))
      .join(""),
  );
  return asTitle(shown.join(" ")) ?? asTitle(word.statedTitle());
}

function readText(word: WordPackage, report: ConversionReport): Root {
  const styles = new StyleSheet(word.parts("styles")[0]?.root, report);
  const numbering = new Numbering(word.parts("numbering")[0]?.root, styles);
  const cited = new Set<string>();
  const readerOf = (part: Part) =>
    new BodyReader(new RunReader(part, cited, report), styles, numbering, report);

  const main = word.parts("document")[0]!;
  const children = readerOf(main).flow(main.root);
  const notes = new Map(
    [...word.parts("footnotes"), ...word.parts("endnotes")].flatMap((part) =>
      part.root.children.map((note) => [`${note.name}-${note.attributes.id}`, { part, note }]),
    ),
  );
  for (const identifier of cited) {
    const found = notes.get(identifier);
    const text = found ? readerOf(found.part).flow(found.note) : [];
    children.push({ type: "footnoteDefinition", identifier, children: text as BlockContent[] });
  }

  for (const comment of within(word.parts("comments")[0]?.root, "comment"))
    report.note("Comments were left out", textIn(comment));
  for (const { root } of [...word.parts("header"), ...word.parts("footer")])
    if (/\p{L}/u.test(textIn(root))) report.note("Page headers and footers were left out", textIn(root));
  return {
    ...tidy({ type: "root", children }),
    data: { details: { title: titleOfWork(word, main, styles) } },
  };
}

export function readDocx(name: string, bytes: Uint8Array, report: ConversionReport): Result<Root> {
  try {
    const word = WordPackage.open(name, bytes);
    return word.ok ? ok(readText(word.value, report)) : word;
  } catch {
    return refuse("damaged", `${name} is damaged and cannot be read. Open it in Word and save it again.`);
  }
}
