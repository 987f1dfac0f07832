import { once } from "node:events";
import { connect } from "node:net";
import { valueOf } from "../../support/blocks.ts";
import { piFile, putPiFile } from "../../support/pi-files.ts";
import { realPi } from "../../support/pi.ts";

const QUICK_RETRIES = { retry: { baseDelayMs: 1 } };

async function failureOf(pi, settings = QUICK_RETRIES) {
  putPiFile(pi, "settings.json", settings);
  const activity = [];
  const session = valueOf(await pi.openSession({}, { onActivity: (each) => activity.push(each) }));
  return { ...(await session.run("go", () => false)), activity };
}

describe("a provider's fault", () => {
  it.each([
    [401, 1, "scripted did not accept the key"],
    [404, 1, "scripted does not know this model"],
    [429, 4, "scripted is limiting your requests"],
    [500, 4, "scripted had a fault of its own"],
  ])("of %i is told plainly, after %i requests", async (status, requests, message) => {
    const pi = await realPi(() => ({ status }));
    expect((await failureOf(pi)).message).toMatch(new RegExp(`^${message}.*Scripted ${status}\\)$`));
    expect(pi.server.requests).toHaveLength(requests);
  });

  it("of a request too long to mend is told, though Pi drops that reply from the conversation", async () => {
    const error = "This model's maximum context length is 4096 tokens. Your request has 5000 tokens.";
    const pi = await realPi(() => ({ status: 400, error }));
    expect((await failureOf(pi)).message).toMatch(/^scripted cannot hold this much.*4096 tokens/);
  });

  it("in the middle of an answer leaves no trace of the attempt once it is retried", async () => {
    const replies = [{ text: "I was about to", breaksOff: true }, { text: "Yes." }];
    const pi = await realPi(() => replies.shift());
    putPiFile(pi, "settings.json", QUICK_RETRIES);
    const shown = [];
    const session = valueOf(await pi.openSession());
    await session.run(
      "go",
      () => false,
      (text) => shown.push(text),
    );
    expect([shown[0], shown.at(-1)]).toEqual(["I was about to", "Yes."]);
  });

  it("ends a stream that has stalled, and does not wait for it again", async () => {
    const stream = (async function* () {
      yield "I was about to";
      await new Promise(() => undefined);
    })();
    const pi = await realPi(() => ({ stream }));
    const { message } = await failureOf(pi, { ...QUICK_RETRIES, httpIdleTimeoutMs: 1_000 });
    expect(message).toContain("scripted went silent");
    expect(pi.server.requests.length).toBeLessThanOrEqual(1);
  });

  it("of a refused connection says to check that the server runs", async () => {
    const pi = await realPi(() => ({}));
    const { port } = new URL(pi.server.baseUrl);
    // The near end of a connection is a port that this test holds and on which nothing listens.
    const socket = connect(Number(port), "127.0.0.1");
    await once(socket, "connect");
    putPiFile(pi, "models.json", piFile(pi, "models.json").replace(`:${port}/`, `:${socket.localPort}/`));
    expect((await failureOf(pi)).message).toContain(
      "scripted could not be reached. Check that it is running",
    );
    socket.destroy();
  });

  it("never repeats the key, even if the provider does", async () => {
    const pi = await realPi(({ headers }) => ({
      status: 401,
      error: `Bad ${headers.authorization.slice(7)}`,
    }));
    putPiFile(pi, "auth.json", { scripted: { type: "api_key", key: "plain words" } });
    const failure = await failureOf(pi);
    expect(failure.message).toContain("Bad [redacted]");
    expect(JSON.stringify(failure)).not.toContain("plain words");
  });

  it("is not an occasion to try another provider", async () => {
    const [pi, other] = [await realPi(() => ({ status: 500 })), await realPi(() => ({ text: "Me!" }))];
    const [scripted, spare] = [pi, other].map(
      (each) => JSON.parse(piFile(each, "models.json")).providers.scripted,
    );
    putPiFile(pi, "models.json", { providers: { spare, scripted } });
    const { ok, activity } = await failureOf(pi, { ...QUICK_RETRIES, defaultProvider: "scripted" });
    expect([ok, other.server.requests]).toEqual([false, []]);
    expect(activity.map(({ summary }) => summary)).toContain("Trying again in 1 s (3 of 3)");
  });
});
