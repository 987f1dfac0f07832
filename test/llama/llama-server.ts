import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** llama.cpp on a free port of loopback. Its own LLAMA_ARG_… variables set the rest, such as the threads. */
export async function startLlamaServer() {
  const { LLAMA_SERVER = "llama-server", LLAMA_MODEL } = process.env;
  if (!LLAMA_MODEL) throw new Error("Set LLAMA_MODEL to a GGUF file. CONTRIBUTING.md says how to get one.");
  const options = "--host 127.0.0.1 --port 0 --ctx-size 8192 --temp 0 --seed 1 --offline".split(" ");
  const server = spawn(LLAMA_SERVER, ["--model", LLAMA_MODEL, "--alias", "model", ...options], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(server, "spawn");
  const log = [];
  const address = await new Promise((resolve, reject) => {
    server.on("exit", () => reject(new Error(log.join("\n"))));
    createInterface(server.stderr).on("line", (line) => {
      log.push(line);
      const listening = /listening on (http:\S+)/.exec(line);
      if (listening) resolve(`${listening[1]}/v1`);
    });
  });
  return {
    address,
    /** How many requests the model has answered to their end. */
    answered: () => log.filter((line) => line.includes("total time =")).length,
    refusals: () => log.filter((line) => /send_error|got exception/.test(line)),
    async stop() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
  };
}
