import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { WebSocket } from "ws";
import { serveBrowserShell } from "../../../adapters/browser/server.ts";
import { PickedFiles } from "../../../application/host/picked-files.ts";
import { done } from "../../../domain/result.ts";
import { counter, valueOf } from "../../support/blocks.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

describe("the browser shell", () => {
  const [pageFolder, dataFolder] = [temporaryFolder(), temporaryFolder()];
  let shell, origin, cookie;

  async function send(url, headers = {}, method = "GET") {
    const [response] = await once(request(new URL(url, origin), { headers, method }).end(), "response");
    return response.resume();
  }
  const statusOf = async (...args) => (await send(...args)).statusCode;
  const opens = (headers) =>
    once(new WebSocket(origin.replace("http", "ws"), { headers }), "open").then(
      () => true,
      () => false,
    );

  beforeAll(async () => {
    writeFileSync(join(pageFolder, "index.html"), "page");
    const windows = { pickedFiles: new PickedFiles(counter()), connect: () => undefined, flush: () => done };
    shell = valueOf(
      await serveBrowserShell({ port: 0, pageFolder, dataFolder, windows, leaveLink: () => undefined }),
    );
    origin = new URL(shell.launchUrl()).origin;
    cookie = (await send(shell.launchUrl())).headers["set-cookie"][0].split(";")[0];
  });
  afterAll(() => shell.close());

  it("exchanges a launch link for a cookie, once", async () => {
    const url = shell.launchUrl();
    expect((await send(url)).headers["set-cookie"][0]).toMatch(/HttpOnly.*SameSite=Strict/);
    expect(await statusOf(url)).toBe(403);
    expect(statSync(join(dataFolder, "browser-token")).mode & 0o777).toBe(0o600);
  });

  it("serves the page only with the cookie and a local Host", async () => {
    expect(await statusOf("/", { cookie })).toBe(200);
    expect(await statusOf("/")).toBe(403);
    expect(await statusOf("/", { cookie: `${cookie}x` })).toBe(403);
    expect(await statusOf("/", { cookie, host: "rebound.example" })).toBe(403);
  });

  it("takes uploads and sockets only from its own origin", async () => {
    for (const headers of [{ cookie }, { origin }, { cookie, origin: "http://127.0.0.1:1" }]) {
      expect([await statusOf("/upload", headers, "POST"), await opens(headers)]).toEqual([403, false]);
    }
    expect([await statusOf("/upload", { cookie, origin }, "POST"), await opens({ cookie, origin })]).toEqual([
      200,
      true,
    ]);
  });
});
