// npm run test:faults -- [--moments 500] [--seed 1851]
import { parseArgs } from "node:util";
import { installScribe } from "../support/product.ts";
import { faultRun } from "./fault-run.ts";

const { values } = parseArgs({
  options: { moments: { type: "string", default: "500" }, seed: { type: "string", default: "1851" } },
});
const scribe = installScribe();
console.log(`If this fails, the data folder is left at ${scribe.dataFolder}`);
const { report, ...totals } = await faultRun(scribe, {
  moments: Number(values.moments),
  seed: Number(values.seed),
  onMoment: (moment, { saves }) => moment % 25 === 0 && console.log(`${moment} kills, ${saves} saves`),
});
console.log(`\n${report}\nNo acknowledged revision was lost in ${values.moments} kills.`, totals);
await scribe.remove();
