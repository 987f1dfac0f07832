import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { diskCheckerFiles } from "../../../../adapters/filesystem/checker-files.ts";
import { modelHub } from "../../../../adapters/system/model-hub.ts";
import { CheckerInstallation } from "../../../../application/storage/evidence/checker-installation.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";

const CONTENTS = { words: Buffer.from("a tokenizer"), weights: Buffer.alloc(6_000_000, "0123456") };
const wanted = Object.entries(CONTENTS).map(([name, content]) => ({
  name,
  location: `owner/model/resolve/abc123/${name}`,
  bytes: content.length,
  sha256: createHash("sha256").update(content).digest("hex"),
}));
const totalBytes = 6_000_011;

const servers = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

function serveRange(content, { headers }, response) {
  const offset = Number(/\d+/.exec(headers.range ?? "0")[0]);
  response.writeHead(offset > 0 ? 206 : 200).end(content.subarray(offset));
}

/** A hub on loopback, whose way with the weights a test can change. */
async function setUp() {
  const hub = { requests: [], serveWeights: serveRange, onChange: () => undefined, told: [], stops: 0 };
  const server = createServer((request, response) => {
    const name = request.url.split("/").at(-1);
    hub.requests.push([request.url, request.headers.range].join(" ").trim());
    (name === "weights" ? hub.serveWeights : serveRange)(CONTENTS[name], request, response);
  }).listen(0, "127.0.0.1");
  servers.push(server);
  await once(server, "listening");
  const files = diskCheckerFiles(temporaryFolder());
  const onChange = (status) => (hub.told.push(status), hub.onChange(status));
  const installation = new CheckerInstallation(
    { wanted, files, fetch: modelHub(`http://127.0.0.1:${server.address().port}/`), onChange },
    { stop: async () => (hub.stops += 1) },
  );
  const isWhole = () => readFileSync(join(files.folder, "weights")).equals(CONTENTS.weights);
  return { hub, installation, folder: files.folder, isWhole };
}

/** Leaves part of the weights on disk. */
async function pausePartWay({ hub, installation }) {
  hub.serveWeights = (content, _request, response) => response.write(content.subarray(0, 5_000_000));
  hub.onChange = ({ state, bytes }) => state === "installing" && bytes > 1_000 && void installation.pause();
  const result = await installation.install();
  Object.assign(hub, { serveWeights: serveRange, onChange: () => undefined, requests: [] });
  return result;
}

describe("installing the on-device checker", () => {
  it("asks for nothing until it is told to, and then for each file once, by its revision", async () => {
    const { hub, installation, isWhole } = await setUp();
    expect(installation.status()).toMatchObject({ state: "absent", bytes: 0, totalBytes });
    expect(hub.requests).toEqual([]);

    await Promise.all([installation.install(), installation.install()]);
    await installation.install();

    expect(hub.requests).toEqual(wanted.map(({ location }) => `/${location}`));
    expect(hub.told.some(({ bytes }) => bytes > 1_000 && bytes < totalBytes)).toBe(true);
    expect(hub.told.at(-1)).toMatchObject({ state: "installed", bytes: totalBytes });
    expect(isWhole()).toBe(true);
  });

  it("goes on from where it was paused", async () => {
    const setting = await setUp();
    const { hub, installation, isWhole } = setting;
    expect(await pausePartWay(setting)).toMatchObject({ ok: true });
    const { state, bytes } = installation.status();
    expect(state).toBe("absent");

    await installation.install();

    expect(hub.requests).toEqual([`/${wanted[1].location} bytes=${bytes - CONTENTS.words.length}-`]);
    expect(isWhole()).toBe(true);
  });

  it("starts the file again if the server cannot send part of it", async () => {
    const setting = await setUp();
    await pausePartWay(setting);
    setting.hub.serveWeights = (content, _request, response) => response.end(content);
    await setting.installation.install();
    expect(setting.isWhole()).toBe(true);
  });

  it.each([
    ["a refusal", (_content, _request, response) => response.writeHead(403).end(), "answered 403"],
    ["a broken connection", (_content, request) => request.socket.destroy(), "Try again"],
    ["other bytes", (content, _request, response) => response.end(content.toReversed()), "thrown away"],
    ["a log-in page", (_content, _request, response) => response.end("<html>"), "thrown away"],
    ["bytes without end", (content, _request, response) => response.write(`${content}x`), "thrown away"],
  ])("installs nothing on %s, says why, and can be tried again", async (_name, serveWeights, why) => {
    const { hub, installation, folder, isWhole } = await setUp();
    hub.serveWeights = serveWeights;
    expect((await installation.install()).message).toContain(why);
    expect(installation.status().state).toBe("absent");
    expect(readdirSync(folder)).toEqual(["words"]);

    hub.serveWeights = serveRange;
    await installation.install();
    expect(isWhole()).toBe(true);
  });

  it("replaces a file that has been damaged", async () => {
    const { installation, folder, isWhole } = await setUp();
    await installation.install();
    writeFileSync(join(folder, "weights"), CONTENTS.weights.toReversed());
    await installation.install();
    expect(isWhole()).toBe(true);
  });

  it("takes the files from a folder by their checksums, and names one that it lacks", async () => {
    const { hub, installation, isWhole } = await setUp();
    const from = temporaryFolder();
    mkdirSync(join(from, "deep"));
    writeFileSync(join(from, "words (1)"), CONTENTS.words);
    writeFileSync(join(from, "weights"), CONTENTS.weights.toReversed());
    expect((await installation.install(from)).message).toContain(`huggingface.co/${wanted[1].location}`);

    writeFileSync(join(from, "deep", "model.bin"), CONTENTS.weights);
    await installation.install(from);
    expect(isWhole()).toBe(true);
    expect(hub.requests).toEqual([]);
  });

  it("removes it all, even a part, and lets go of the models", async () => {
    const setting = await setUp();
    await pausePartWay(setting);
    await setting.installation.remove();
    expect(existsSync(setting.folder)).toBe(false);
    expect(setting.hub.told.at(-1)).toMatchObject({ state: "absent", bytes: 0 });
    expect(setting.hub.stops).toBe(1);
  });
});
