import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import HtmlPlugin from "html-webpack-plugin";
import CssPlugin from "mini-css-extract-plugin";
import sirv from "sirv";
import webpack from "webpack";
import { parseMarkdown } from "../../../adapters/formats/markdown/markdown.ts";
import { mdastToBlocks } from "../../../adapters/formats/mdast/mdast-to-blocks.ts";
import { ROOT } from "../../../infrastructure/bin/build-id.js";
import configure from "../../../webpack.config.ts";

const FOLDER = join(ROOT, ".cache", "peer-pages");
const ENTRIES = {
  blocknote: "./test/bench/peers/blocknote.tsx",
  codemirror: "./test/bench/peers/codemirror.ts",
};
const STOCK_STYLES = ["bold", "italic", "strike", "code"];

async function build() {
  const page = configure(undefined, {}).find(({ name }) => name === "page");
  const templateContent = '<!doctype html><meta charset="utf-8"><body><div class="page"></div></body>';
  const stats = await promisify(webpack)({
    ...page,
    name: "peers",
    entry: ENTRIES,
    output: { ...page.output, path: FOLDER },
    plugins: [
      new CssPlugin(),
      ...Object.keys(ENTRIES).map(
        (name) => new HtmlPlugin({ filename: `${name}.html`, chunks: [name], templateContent }),
      ),
    ],
  });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
}

/** Leaves out what only Scribe's schema can hold. */
function forStock(key, value) {
  if (key === "styles")
    return Object.fromEntries(Object.entries(value).filter(([name]) => STOCK_STYLES.includes(name)));
  if (key === "type" && value === "rawMarkdown") return "codeBlock";
  if (key === "content" && Array.isArray(value))
    return value.filter(({ type }) => type === "text" || type === "link");
  return value;
}

/** Stock BlockNote and CodeMirror, each on a page of its own, built as Scribe's page is. */
export async function servePeers() {
  await build();
  const server = createServer(sirv(FOLDER, { dev: true, etag: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    urlOf: (name) => `http://127.0.0.1:${server.address().port}/${name}.html`,
    show(markdown) {
      writeFileSync(join(FOLDER, "text.md"), markdown);
      writeFileSync(
        join(FOLDER, "blocks.json"),
        JSON.stringify(mdastToBlocks(parseMarkdown(markdown), randomUUID), forStock),
      );
    },
    close: () => server.close().closeAllConnections(),
  };
}
