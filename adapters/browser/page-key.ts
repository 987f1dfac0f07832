import { obtainPass, redeemLink } from "./pass.ts";

/** In local storage, which a browser keeps apart for each port. It sends a cookie to all of them. */
const KEY_NAME = "key";

/** Keeps the key that a launch link stands for, and takes the link out of the address bar. */
async function keepKey(): Promise<void> {
  const link = new URL(location.href);
  if (!link.searchParams.has("token")) return;
  const key = await redeemLink(link);
  if (key) localStorage.setItem(KEY_NAME, key);
  history.replaceState(null, "", "/");
}

/** Undefined if this browser has no key that fits. Rejects while Scribe is away. */
export async function pagePass(): Promise<string | undefined> {
  await keepKey();
  const key = localStorage.getItem(KEY_NAME);
  return key ? obtainPass(new URL(location.href), key) : undefined;
}
