import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "./fixtures.ts";

/** Another program's server on loopback, which notes all that it is sent. */
async function startNeighbour(port = 0) {
  const heard = [];
  const note = ({ url, headers }) => heard.push({ url, ...headers });
  const server = createServer((request, response) => {
    note(request);
    response.end(request.method === "POST" ? JSON.stringify({ proof: "guess", challenge: "guess" }) : "");
  }).on("upgrade", (request, socket) => (note(request), socket.destroy()));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { heard, close, url: `http://127.0.0.1:${server.address().port}/` };
}

test("sends other local servers nothing that opens Scribe, and still lets its own browser back in", async ({
  app,
  page,
  context,
  browser,
  scribe,
  shell,
}) => {
  test.skip(shell !== "browser", "The desktop app has no server.");
  const link = await scribe.serve();
  const { origin, port } = new URL(link);
  await page.goto(link);
  await app.draft.pressSequentially("Private.");
  await app.saved();
  expect(page.url()).toBe(`${origin}/`);

  const neighbour = await startNeighbour();
  await Promise.all([
    page.waitForURL(neighbour.url),
    page.evaluate((url) => location.assign(url), neighbour.url),
  ]);
  neighbour.close();
  expect(neighbour.heard.filter(({ cookie, referer }) => cookie || referer?.startsWith(origin))).toEqual([]);
  expect(await context.cookies()).toEqual([]);

  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect(stranger.getByText("This link is no longer valid.")).toBeVisible();
  await stranger.close();

  // A bookmark of the spent link.
  await page.goto(link);
  await expect(app.draft).toHaveText("Private.");

  await scribe.stop();
  await app.button("New document").click();
  await expect(page.getByRole("alert")).toContainText("Scribe is not running");
  const squatter = await startNeighbour(port);
  await expect
    .poll(() => squatter.heard.filter(({ url }) => url.startsWith("/challenge")).length)
    .toBeGreaterThan(1);
  squatter.close();
  expect(squatter.heard.filter(({ url }) => /bridge|pass|token/.test(url))).toEqual([]);
  expect(JSON.stringify(squatter.heard)).not.toContain(
    readFileSync(join(scribe.dataFolder, "browser-key"), "utf8"),
  );

  await scribe.serve();
  await expect(page.getByText("Scribe is not running")).toHaveCount(0);
  await page.reload();
  await expect(app.draft).toHaveText("Private.");
});
