import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";

const PREFACE = `Scribe's bundles hold code, fonts or data from the packages below. The source of each, unchanged,
is on npm under the name and version given. One line of PDF.js is changed, so that it reads printed soft hyphens.
The licences of its character maps, fonts and decoders are beside them, in page/pdfjs.
The English in tesseract/eng.traineddata.gz is from Tesseract's tessdata, under the same Apache licence as tesseract.js-core.
Packages that are installed beside Scribe carry their own licences.`;

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/.][^\\/]*(?=[\\/])/;

function noticeOf(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8").trim();
  const { name, version, license = "see its source" } = JSON.parse(read("package.json"));
  const texts = globSync("{licen[cs]e,copying,copyright,notice}*", {
    cwd: folder,
    caseSensitiveMatch: false,
  });
  return [`${name} ${version} (${license})`, ...texts.toSorted().map(read)].join("\n\n");
}

/** The licences of every package that these files belong to. Bundling leaves the packages' own copies behind. */
export function thirdPartyNotices(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf));
  return `${[PREFACE, ...[...notices].toSorted()].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
