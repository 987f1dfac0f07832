export const REDACTED = "[redacted]";

const MAX_DEPTH = 32;
/** Shorter ones, such as the "none" that a local server is given, are ordinary words. */
const MIN_SECRET_CHARACTERS = 6;

/** Matched at the end of a name, so `accessToken` is hidden and `totalTokens` is not. */
const SECRET_NAME =
  /(headers?|authori[sz]ation|cookies?|credentials?|passwords?|passphrase|secret|token|signature|(api|access|private|secret)key)$|^(key|auth|access|refresh)$/;

const SECRET_SHAPES = [
  /(?<=\b(?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=])[\w.~+/=-]{12,}/g,
  /\b(?:sk-|gsk_|xai-|hf_|gh[pousr]_|AIza|AKIA)[\w*-]{12,}/g,
  /(?<=:\/\/)[^\s/:@]{1,200}:[^\s/@]{1,200}(?=@)/g,
  /(?<=[?&](?:key|api[_-]?key|token|access_token)=)[^\s&"']+/gi,
  /(?<="(?:(?:x-)?api[_-]?key|authorization|password|secret|(?:access|refresh)_?token)": ?")[^"]+/gi,
];

/** Hides the given secrets, and anything else that has the shape of one. */
export function redactText(text: string, secrets: string[] = []): string {
  const known = secrets.filter((secret) => secret.length >= MIN_SECRET_CHARACTERS);
  return [...known, ...SECRET_SHAPES].reduce<string>(
    (rest, secret) => rest.replaceAll(secret, REDACTED),
    text,
  );
}

/** A copy without credentials or headers, at any depth. */
export function redact(value: unknown, depth = 0): unknown {
  if (typeof value === "string") return redactText(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth >= MAX_DEPTH) return "…";
  if (Array.isArray(value)) return value.map((each) => redact(each, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [
      name,
      SECRET_NAME.test(name.toLowerCase().replaceAll(/[^a-z]/g, "")) ? REDACTED : redact(each, depth + 1),
    ]),
  );
}
