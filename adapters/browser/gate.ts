import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { parseCookie, stringifySetCookie } from "cookie";
import writeFileAtomic from "write-file-atomic";

const COOKIE_LIFETIME_SECONDS = 400 * 24 * 60 * 60;

const newToken = () => randomBytes(32).toString("base64url");
const digest = (token: string) => createHash("sha256").update(token).digest();
const matches = (given: string, expected: string) => timingSafeEqual(digest(given), digest(expected));

/** Kept on disk, so that a tab left open is still let in after Scribe restarts. */
export function loadSessionToken(path: string): string {
  if (!existsSync(path)) writeFileAtomic.sync(path, newToken(), { mode: 0o600 });
  return readFileSync(path, "utf8");
}

/** Decides who may talk to the loopback server: this writer's browser, from Scribe's own page. */
export class Gate {
  #launchTokens: string[] = [];

  constructor(
    private readonly port: number,
    private readonly sessionToken: string,
  ) {}

  /** A link that lets one browser in, once. */
  launchUrl(): string {
    const token = newToken();
    this.#launchTokens.push(token);
    return `http://127.0.0.1:${this.port}/?token=${token}`;
  }

  /** Spends a launch token, and gives the cookie that replaces it. */
  exchange(launchToken: string): string | undefined {
    const unspent = this.#launchTokens.filter((token) => !matches(launchToken, token));
    if (unspent.length === this.#launchTokens.length) return undefined;
    this.#launchTokens = unspent;
    return stringifySetCookie({
      name: this.#cookieName,
      value: this.sessionToken,
      httpOnly: true,
      sameSite: "strict",
      path: "/",
      maxAge: COOKIE_LIFETIME_SECONDS,
    });
  }

  /** Stops DNS rebinding, where a stranger's page has an Origin and a Host that agree. */
  isLocalHost({ headers }: IncomingMessage): boolean {
    return headers.host === `127.0.0.1:${this.port}` || headers.host === `localhost:${this.port}`;
  }

  mayRead({ headers }: IncomingMessage): boolean {
    const token = parseCookie(headers.cookie ?? "")[this.#cookieName];
    return !!token && matches(token, this.sessionToken);
  }

  /** Cookies ignore ports, so only the Origin tells Scribe's page from another local one. */
  mayChange(request: IncomingMessage): boolean {
    const { origin, host } = request.headers;
    return this.isLocalHost(request) && origin === `http://${host}` && this.mayRead(request);
  }

  get #cookieName(): string {
    return `scribe-${this.port}`;
  }
}
