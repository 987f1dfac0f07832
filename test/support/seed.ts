import * as fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1851), numRuns: 200 });
