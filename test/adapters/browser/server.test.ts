import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { WebSocket } from "ws";
import { obtainPass, redeemLink } from "../../../adapters/browser/pass.ts";
import { serveBrowserShell } from "../../../adapters/browser/server.ts";
import { PickedFiles } from "../../../application/host/picked-files.ts";
import { done } from "../../../domain/result.ts";
import { counter, valueOf } from "../../support/blocks.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

describe("the browser shell", () => {
  const [pageFolder, dataFolder] = [temporaryFolder(), temporaryFolder()];
  let shell, origin, key, pass;

  async function send(url, headers = {}, method = "GET") {
    const [response] = await once(request(new URL(url, origin), { headers, method }).end(), "response");
    return response.resume();
  }
  const statusOf = async (...args) => (await send(...args)).statusCode;
  /** Whether an upload, and whether a socket, is let in. */
  const admits = async (given, headers = { origin }) => [
    (await statusOf(`/upload?pass=${given}`, headers, "POST")) === 200,
    await once(
      new WebSocket(`${origin.replace("http", "ws")}/bridge?pass=${given}`, { headers }),
      "open",
    ).then(
      () => true,
      () => false,
    ),
  ];
  async function serve() {
    const windows = { pickedFiles: new PickedFiles(counter()), connect: () => undefined, flush: () => done };
    return valueOf(
      await serveBrowserShell({ port: 0, pageFolder, dataFolder, windows, leaveLink: () => undefined }),
    );
  }

  beforeAll(async () => {
    writeFileSync(join(pageFolder, "index.html"), "page");
    writeFileSync(join(dataFolder, "browser-token"), "first-release");
    shell = await serve();
    const link = new URL(shell.launchUrl());
    origin = link.origin;
    key = await redeemLink(link);
    pass = await obtainPass(link, key);
  });
  afterAll(() => shell.close());

  it("exchanges a launch link for the key, once, and sets no cookie", async () => {
    const link = new URL(shell.launchUrl());
    expect((await send(link)).headers["set-cookie"]).toBeUndefined();
    expect([await redeemLink(link), await redeemLink(link)]).toEqual([key, undefined]);
    expect(statSync(join(dataFolder, "browser-key")).mode & 0o777).toBe(0o600);
  });

  it("serves the page only to a local Host", async () => {
    expect([await statusOf("/"), await statusOf("/", { host: "rebound.example" })]).toEqual([200, 403]);
  });

  it("takes uploads and sockets only with a pass, from its own origin", async () => {
    expect(await admits(pass)).toEqual([true, true]);
    for (const headers of [{}, { origin: "http://127.0.0.1:1" }])
      expect(await admits(pass, headers)).toEqual([false, false]);
    const { proof } = await (
      await fetch(`${origin}/challenge`, { method: "POST", headers: { origin } })
    ).json();
    for (const given of ["", `${pass}0`, key, proof]) expect(await admits(given)).toEqual([false, false]);
  });

  it("gives no pass for another key, and takes none from another run", async () => {
    expect(await obtainPass(new URL(origin), "another")).toBeUndefined();
    const other = await serve();
    const otherPass = await obtainPass(new URL(other.launchUrl()), key);
    await other.close();
    expect([typeof otherPass, await admits(otherPass)]).toEqual(["string", [false, false]]);
  });

  it("clears the first release's cookie, which opens nothing", async () => {
    const cookie = `scribe-${new URL(origin).port}=first-release`;
    expect((await send("/", { cookie })).headers["set-cookie"][0]).toContain("Max-Age=0");
    expect(await admits("first-release", { origin, cookie })).toEqual([false, false]);
    expect(await obtainPass(new URL(origin), "first-release")).toBeUndefined();
  });
});
