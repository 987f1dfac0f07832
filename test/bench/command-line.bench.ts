import { installScribe } from "../support/product.ts";
import { firstCycle, startScriptedModel } from "../support/scripted-model.ts";
import { mustRun, printTable, timeMs } from "./measure.ts";

export default async function commandLine({ manuscripts }) {
  const model = await startScriptedModel(firstCycle([["read_document"]]));
  const rows = [];
  for (const { name, markdown } of manuscripts) {
    const scribe = installScribe();
    model.configure(scribe.dataFolder);
    const file = scribe.file("Book.md", markdown);
    const time = (...args) => timeMs(() => mustRun(scribe, ...args));
    rows.push({
      Text: name,
      import: await time("import", file),
      "add-source": await time("add-source", file),
      export: await time("export", "--to", "out.md"),
      review: await time("review"),
    });
    await scribe.remove();
  }
  model.close();
  printTable("Whole commands, ms", rows);
}
