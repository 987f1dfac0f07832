import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { parseCookie, stringifySetCookie } from "cookie";
import writeFileAtomic from "write-file-atomic";
import { statementOf } from "./pass.ts";

const newToken = () => randomBytes(32).toString("base64url");
const digest = (token: string) => createHash("sha256").update(token).digest();
const matches = (given: string, expected: string) => timingSafeEqual(digest(given), digest(expected));

function readKey(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8") || undefined;
  } catch {
    return undefined;
  }
}

/** Kept on disk, so that a tab left open is still let in after Scribe restarts. */
export function keepKey(path: string, key = readKey(path) ?? newToken()): string {
  if (readKey(path) === key) return key;
  try {
    writeFileAtomic.sync(path, key, { mode: 0o600 });
  } catch {
    // On a full or read-only disk it lasts for this run, and the next prints a new link.
  }
  return key;
}

/** Decides who may talk to the loopback server: this writer's browser, from Scribe's own page. */
export class Gate {
  #launchTokens: string[] = [];
  /** New at each launch, so that no pass outlives the run that it was made for. */
  readonly #challenge = newToken();

  constructor(
    private readonly port: number,
    private readonly key: string,
  ) {}

  /** A link that lets one browser in, once. */
  launchUrl(): string {
    const token = newToken();
    this.#launchTokens.push(token);
    return `http://127.0.0.1:${this.port}/?token=${token}`;
  }

  /** Spends a launch token, and gives the key. */
  exchange(launchToken: string): string | undefined {
    const unspent = this.#launchTokens.filter((token) => !matches(launchToken, token));
    if (unspent.length === this.#launchTokens.length) return undefined;
    this.#launchTokens = unspent;
    return this.key;
  }

  /** Proves to the page that this is Scribe, and says what the page must sign for a pass. */
  challenge(nonce: string): { proof: string; challenge: string } {
    return { proof: this.#sign("server", nonce), challenge: this.#challenge };
  }

  /** Stops DNS rebinding, where a stranger's page has an Origin and a Host that agree. */
  isLocalHost({ headers }: IncomingMessage): boolean {
    return headers.host === `127.0.0.1:${this.port}` || headers.host === `localhost:${this.port}`;
  }

  isOwnPage(request: IncomingMessage): boolean {
    return this.isLocalHost(request) && request.headers.origin === `http://${request.headers.host}`;
  }

  admits(request: IncomingMessage): boolean {
    const pass = URL.parse(request.url ?? "", "http://127.0.0.1")?.searchParams.get("pass") ?? "";
    return this.isOwnPage(request) && matches(pass, this.#sign("page", this.#challenge));
  }

  /** Clears the cookie that the first release set, if the browser still has it. It opens nothing. */
  cookiesToClear({ headers }: IncomingMessage): string[] {
    const name = `scribe-${this.port}`;
    const isSet = name in parseCookie(headers.cookie ?? "");
    return isSet ? [stringifySetCookie({ name, value: "", path: "/", maxAge: 0 })] : [];
  }

  #sign(side: "server" | "page", challenge: string): string {
    return createHmac("sha256", this.key)
      .update(statementOf(side, String(this.port), challenge))
      .digest("hex");
  }
}
