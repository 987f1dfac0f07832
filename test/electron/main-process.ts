// Stands in for Electron's executable: node main-process.ts path/to/main.js [arguments]
import { registerHooks } from "node:module";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import * as electron from "./electron.ts";
import { hearPage, reply } from "./messages.ts";

const STAND_IN = new URL("electron.ts", import.meta.url).href;

registerHooks({
  resolve: (specifier, context, next) => next(specifier === "electron" ? STAND_IN : specifier, context),
});
process.setMaxListeners(0);
process.on("disconnect", () => process.exit(1));
hearPage("evaluate", ({ id, source, argument }) =>
  reply(id, () => runInThisContext(`(${source})`)(electron, argument)),
);

process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1]!).href);
await electron.app.becomeReady();
