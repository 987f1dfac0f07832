import mammoth from "mammoth";
import type { Root } from "mdast";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { Report } from "../../../domain/transfer/report.ts";
import { readHtml } from "../html/read-html.ts";
import { styleMap } from "./style-map.ts";
import { inPlainerForm, survey, TEXT_PARTS } from "./survey.ts";
import { WordPackage } from "./word-package.ts";

async function toHtml(word: WordPackage, report: Report): Promise<string> {
  survey(word, report);
  const used = new Set<string>();
  for (const path of word.paths(TEXT_PARTS)) {
    const xml = inPlainerForm(word.read(path));
    for (const [, id] of xml.matchAll(/<w:[pr]Style w:val="([^"]*)"/g)) used.add(id!);
    word.write(path, xml);
  }
  const { value, messages } = await mammoth.convertToHtml(
    { buffer: word.pack() },
    {
      styleMap: styleMap(word.read("word/styles.xml"), (id) => used.has(id), report),
      includeEmbeddedStyleMap: false,
    },
  );
  for (const { type, message } of messages) {
    const element = /^An unrecognised element was ignored: (?:\{.*\})?(.*)/.exec(message)?.[1];
    // Properties and markers hold no text.
    if (element && !/Pr|Range|perm|^(v|o|office-word):/.test(element))
      report.note("Parts that Scribe does not know were left out", element);
    if (type === "error") report.note("Images that could not be read were left out");
  }
  return value.replaceAll("<p>* * *</p>", "<hr>");
}

export async function readDocx(name: string, bytes: Uint8Array, report: Report): Promise<Result<Root>> {
  let html: string;
  try {
    const word = WordPackage.open(name, bytes);
    if (!word.ok) return word;
    html = await toHtml(word.value, report);
  } catch {
    return refuse("damaged", `${name} is damaged and cannot be read. Open it in Word and save it again.`);
  }
  return ok(readHtml(html, report));
}
