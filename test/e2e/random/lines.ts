// The model of a document: a line for each paragraph, cell or wordless block, and in it an atom for each
// UTF-16 unit or object. It is read from the page and from the database by separate routes.
import { existsSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sealUnknown } from "../../../domain/manuscript/document/unknown-block.ts";

/** An import leaves out the properties that the editor fills in. */
const DEFAULTS = new Set([undefined, null, false, "", "default", "left"]);

const spelled = (name, props = {}) =>
  [
    name,
    ...Object.entries(props)
      .flatMap(([key, value]) => (DEFAULTS.has(value) ? [] : [key, value].join("=")))
      .toSorted(),
  ].join(" ");

const object = (name, props) => ({ is: `⟦${spelled(name, props)}⟧`, marks: "" });

/** With no marks given, an atom stands for that character in any formatting. */
export const atomsOf = (text, marks) =>
  text.split("").map((is) => ({ is, marks: is === "\n" ? "" : marks?.toSorted().join(" ") }));

export const textOf = (atoms) => atoms.map(({ is }) => is).join("");
export const contentOf = (lines) => lines.flatMap(({ atoms }) => atoms);
export const isProse = ({ kind }) => /^(paragraph|heading|quote|\w+ListItem)/.test(kind);

export async function shownLines(draft) {
  const nodes = await draft.evaluate(({ editor }) => {
    const found = [];
    editor.state.doc.descendants((node, at) => {
      if (!node.isTextblock && !node.isLeaf) return true;
      const $at = editor.state.doc.resolve(at);
      const owners = Array.from({ length: $at.depth + 1 }, (_, depth) => $at.node(depth));
      const ids = owners.filter(({ type }) => type.name === "blockContainer").map(({ attrs }) => attrs.id);
      found.push({ ...node.toJSON(), ids, start: at + 1, isLeaf: node.isLeaf });
      return false;
    });
    return found;
  });
  const markOf = ({ type, attrs }) => [type, attrs?.href ?? attrs?.stringValue].filter(Boolean).join("=");
  const inline = ({ type, text, attrs, marks = [] }) =>
    type === "text" || type === "hardBreak" ? atomsOf(text ?? "\n", marks.map(markOf)) : object(type, attrs);
  return nodes.map(({ type, attrs, content = [], ids, start, isLeaf }) => ({
    ids,
    start,
    kind: type === "tableParagraph" ? "cell" : spelled(type, attrs),
    atoms: isLeaf ? [object(type, attrs)] : content.flatMap(inline),
  }));
}

function storedAtoms(inline, link = []) {
  if (inline.type === "link")
    return inline.content.flatMap((text) => storedAtoms(text, [`link=${inline.href}`]));
  if (inline.type !== "text") return object(inline.type, inline.props);
  const styles = Object.entries(inline.styles).map(([name, value]) =>
    value === true ? name : [name, value].join("="),
  );
  return atomsOf(inline.text, [...styles, ...link]);
}

function linesOfBlock({ id, type, props, content, children }, parents = []) {
  const ids = [...parents, id];
  const line = (kind, inlines) => ({
    ids,
    kind,
    atoms: inlines?.flatMap((each) => storedAtoms(each)) ?? [object(type, props)],
  });
  const own = content?.rows?.flatMap(({ cells }) => cells.map((cell) => line("cell", cell.content)));
  return [
    ...(own ?? [line(spelled(type, props), content)]),
    ...children.flatMap((child) => linesOfBlock(child, ids)),
  ];
}

export function query({ dataFolder }, sql, ...parameters) {
  const sqlite = new Sqlite(join(dataFolder, "scribe.sqlite3"), { readonly: true });
  const values = sqlite.prepare(sql).pluck().all(parameters);
  sqlite.close();
  return values;
}

export const storedLines = (scribe, title) =>
  query(
    scribe,
    `SELECT json FROM block_versions AS b JOIN documents AS d ON d.id = document_id
     WHERE title = ? AND replaced_revision IS NULL ORDER BY b.position`,
    title,
  ).flatMap((json) => linesOfBlock(sealUnknown(JSON.parse(json))));

export function missingImages(scribe, title) {
  const [projectId] = query(scribe, "SELECT project_id FROM documents WHERE title = ?", title);
  const urls = textOf(contentOf(storedLines(scribe, title))).match(/(?<=⟦image [^⟧]*url=)[^ ⟧]+/g) ?? [];
  return urls.filter((url) => !existsSync(join(scribe.dataFolder, "projects", projectId, url)));
}
