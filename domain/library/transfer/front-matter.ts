const FENCED = /^---[ \t]*\n(?!\n)([^]*?)^(---|\.\.\.)[ \t]*$/m;

const KEY = /^(?:"[^"]+"|'[^']+'|[\p{L}\p{N}_$@][^:,!?]{0,60}):(?:\s|$)/u;
/** Part of a value, or a comment. */
const CONTINUATION = /^(?:\s|$|#|-(?:\s|$)|[\]}])/;

/** "Mary: Come in." could be YAML too, but is a sentence. */
const isSetting = (line: string): boolean => /^\p{Ll}|^\S+:(?!.*[.!?”…。]$)/u.test(line);

function isMetadata(yaml: string): boolean {
  const keys = yaml.split("\n").filter((line) => !CONTINUATION.test(line));
  if (/^[a-z][\w-]*:\s/.test(yaml)) return true;
  return yaml === "" || (keys.every((line) => KEY.test(line)) && keys.some(isSetting));
}

/** The fence that closes the front matter. Undefined if there is none, as when `---` is an opening scene break. */
export function frontMatterFence(markdown: string): string | undefined {
  const match = markdown.startsWith("---") ? FENCED.exec(markdown) : null;
  return match?.index === 0 && isMetadata(match[1]!) ? match[2] : undefined;
}
