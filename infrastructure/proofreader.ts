import { slimBinary } from "harper.js/slimBinary";
import { harperProofreader } from "../adapters/harper/harper.ts";
import { serveProofreader } from "../adapters/harper/worker-link.ts";

serveProofreader(harperProofreader(slimBinary));
