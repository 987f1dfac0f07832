import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
}

export const putPiFile = (pi, name, content) => put(join(pi.assignment.piFolder, name), content);

export const piFile = (pi, name) => readFileSync(join(pi.assignment.piFolder, name), "utf8");

/** Points one of Pi's built-in providers at the scripted server, and gives a model of its own. */
export function standInForGroq(pi, others = {}) {
  const groq = { baseUrl: pi.server.baseUrl, api: "openai-completions", models: [{ id: "stand-in" }] };
  putPiFile(pi, "models.json", { providers: { groq, ...others } });
}
