/** What each side signs with the key. The port is in it, so that a server on another cannot relay it. */
export const statementOf = (side: "server" | "page", port: string, challenge: string): string =>
  `${side} ${port} ${challenge}`;

async function sign(key: string, statement: string): Promise<string> {
  const bytesOf = (text: string) => new TextEncoder().encode(text);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", bytesOf(key), algorithm, false, ["sign"]);
  const signature = new Uint8Array(await crypto.subtle.sign(algorithm, secret, bytesOf(statement)));
  return Array.from(signature, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const post = (url: URL) => fetch(url, { method: "POST", headers: { Origin: url.origin } });

/** Spends a launch link, and gives the key that it stands for. */
export async function redeemLink(link: URL): Promise<string | undefined> {
  const response = await post(new URL(`/key${link.search}`, link));
  return response.ok ? response.text() : undefined;
}

/**
 * What lets the page in until Scribe next stops. Another program may take the port meanwhile, so the key is
 * never sent, and there is no pass unless the server first proves that it has the key too.
 */
export async function obtainPass(page: URL, key: string): Promise<string | undefined> {
  const nonce = crypto.randomUUID();
  const response = await post(new URL(`/challenge?nonce=${nonce}`, page));
  const { proof, challenge } = (await response.json()) as { proof: string; challenge: string };
  const port = page.port || "80";
  const isScribe = proof === (await sign(key, statementOf("server", port, nonce)));
  return isScribe ? sign(key, statementOf("page", port, challenge)) : undefined;
}
