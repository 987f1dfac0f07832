/** Errs high for every script: about four ASCII characters to a token, two of Greek, one of Chinese. */
const weightOf = (code: number): number => (code < 0x80 ? 0.27 : code < 0x800 ? 0.5 : 1);

export function estimateTokens(text: string): number {
  let tokens = 0;
  for (let at = 0; at < text.length; at++) tokens += weightOf(text.charCodeAt(at));
  return Math.ceil(tokens);
}

/** The longest start of the text that fits, ending between words where it has any. */
export function clipToTokens(text: string, maxTokens: number): string {
  let end = 0;
  for (let tokens = 0; end < text.length; end++) {
    tokens += weightOf(text.charCodeAt(end));
    if (tokens > maxTokens) break;
  }
  if (end === text.length) return text;
  const clipped = text.slice(0, end);
  const lastBreak = Math.max(clipped.lastIndexOf(" "), clipped.lastIndexOf("\n"));
  if (lastBreak > end / 2) return clipped.slice(0, lastBreak + 1);
  return clipped.isWellFormed() ? clipped : clipped.slice(0, -1);
}
