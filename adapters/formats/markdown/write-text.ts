import type { Nodes, Text } from "mdast";
import { defaultHandlers, type Handle, type Info, type State } from "mdast-util-to-markdown";
import { toString } from "mdast-util-to-string";
import { nodesOf } from "../mdast/tree.ts";
import { DIALECT_SIGNS } from "./escapes.ts";
import { NOT_A_NOTE } from "./inline-notes.ts";
import { WIKILINK } from "./wikilinks.ts";

/** How far to look on either side of a sign. No label of a link is longer. */
const REACH = 1000;
const MAX_PIECES = 30;

/** Between two `^` or two `~`, pandoc's raised or lowered text. */
const SCRIPT = String.raw`[-+−]?[\p{L}\p{N}]{1,12}[-+−]?`;
const OPENS_SCRIPT = new RegExp(String.raw`^${SCRIPT}\\?[~^]`, "u");
const CLOSES_SCRIPT = new RegExp(String.raw`[~^]${SCRIPT}\\?$`, "u");

/** What stands around a sign, with the library's backslashes in it. */
interface Place {
  before: string;
  after: string;
}

const startsLine = ({ before }: Place): boolean => /\n[ \t]*$/.test(before);

/**
 * The library escapes every sign that could ever be markup. These say where one is not, since there a backslash
 * would break an address, or a `#tag`, `==highlight==` or the like that another program reads.
 */
const IS_SAFE_BARE: Partial<Record<string, (place: Place) => boolean>> = {
  _: ({ before, after }) => /[\p{L}\p{N}]$/u.test(before) && /^[\p{L}\p{N}]/u.test(after),
  "&": ({ after }) => /^\w+[^\w;]/.test(after),
  "#": (place) => startsLine(place) && /^[\p{L}\p{N}]/u.test(place.after),
  "=": ({ after }) => /^=+[^=\s]/.test(after),
  "|": (place) => startsLine(place) && /^ +[\p{L}“"]/u.test(place.after),
  "~": ({ before, after }) =>
    !before.endsWith("~") &&
    !/^\\?~/.test(after) &&
    (before.endsWith("/") || after.startsWith(">") || OPENS_SCRIPT.test(after) || CLOSES_SCRIPT.test(before)),
};

/** And these say where pandoc would lose a sign that CommonMark has no use for. */
const NEEDS_ESCAPE: Partial<Record<string, (place: Place) => boolean>> = {
  // Only a sign that could close a formula, so "$5" stays as it is.
  $: ({ before, after }) => /\S$/.test(before) && !/^\d/.test(after),
  // Before a link it would open an inline note.
  "^": ({ before, after }) =>
    after.startsWith("[") ||
    (/^(?!\\\[)[^\s^]+\^/.test(after) && !OPENS_SCRIPT.test(after) && !CLOSES_SCRIPT.test(before)),
  // A path, or a backslash by itself, as against a TeX command.
  "\\": ({ before, after }) =>
    /^\P{L}/u.test(after) || (/[\p{L}\p{N}:]$/u.test(before) && /^\p{L}+(?![\p{L}{]|\\?\[)/u.test(after)),
};

/** Whether a bracket that opens just before `text` is closed in it. */
function isClosed(text: string): boolean {
  let depth = 1;
  return Array.from(text.matchAll(/[[\]]/g)).some(([sign]) => (depth += sign === "[" ? 1 : -1) === 0);
}

const normalLabel = (label: string): string =>
  label.replaceAll("\\", "").replace(/\s+/g, " ").trim().toLowerCase().toUpperCase();

function definedLabels(tree: Nodes): Set<string> {
  const inRaw = nodesOf(tree, "raw").flatMap(({ value }) =>
    Array.from(value.matchAll(/^\[((?:\\.|[^[\]\\])+)\]:/gm), (match) => match[1]!),
  );
  return new Set(
    [...inRaw, ...nodesOf(tree, "definition").map(({ identifier }) => identifier)].map(normalLabel),
  );
}

/** Text whose "$5" a later formula, code or address in its paragraph would close. */
function textsBeforeDollars(tree: Nodes): Set<Nodes> {
  const found = new Set<Nodes>();
  let [texts, last]: [Text[], string] = [[], ""];
  function search(node: Nodes): void {
    if ("children" in node) node.children.forEach(search);
    const source = "url" in node ? node.url : "value" in node ? node.value : "";
    const isMaths = node.type === "inlineMath" || (node.type === "raw" && source.startsWith("$"));
    if (node.type === "text") texts.push(node);
    else if (isMaths ? /\S/.test(last) : source.includes("$"))
      for (const text of texts.splice(0)) found.add(text);
    if (node.type === "paragraph" || node.type === "heading" || node.type === "tableRow") texts = [];
    last = node.type === "text" ? node.value.slice(-1) : "*";
  }
  search(tree);
  return found;
}

/** Writes text so that it reads back as the same text, with no backslash that would break another dialect. */
export function textHandler(tree: Nodes): Handle {
  let labels: Set<string> | undefined;
  let beforeDollars: Set<Nodes> | undefined;

  /** A citation, a callout or "[sic]" is no link. An address after the brackets is escaped by the library. */
  function isBracketSafe(place: Place, later: () => string): boolean {
    const { before } = place;
    const after = isClosed(place.after) ? place.after : place.after.slice(0, -1) + later();
    // Pandoc would look for the end of an open bracket in later paragraphs.
    if (!isClosed(after)) return false;
    if (/^\\?\[/.test(after)) return /^\\\[[^[\]\\]+\\?\|/.test(after);
    const label = after.slice(0, after.indexOf("]"));
    if ((labels ??= definedLabels(tree)).has(normalLabel(label))) return false;
    if (/^\^\d/.test(label) || (before.endsWith("^") && NOT_A_NOTE.test(after))) return false;
    return !startsLine(place) || !(/^[\sxX]$/.test(label) || after[label.length + 1] === ":");
  }

  /** `later` gives the rest of the paragraph's text, which is seldom needed. */
  function respelled(written: string, node: Text, { stack }: State, info: Info, later: () => string): string {
    const around = info.before + written + (info.after[0] ?? "\n");
    return written.replace(/\\[!-/:-@[-`{-~]|[$^\\]/g, (found, at: number) => {
      const [sign, from] = [found.at(-1)!, info.before.length + at];
      const to = from + found.length;
      const place = {
        before: around.slice(Math.max(0, from - 16), from),
        after: around.slice(to, to + REACH),
      };
      if (found === "$" && (beforeDollars ??= textsBeforeDollars(tree)).has(node)) return "\\$";
      if (found === sign) return NEEDS_ESCAPE[sign]!(place) ? `\\${sign}` : sign;
      if (sign === "[") return !stack.includes("label") && isBracketSafe(place, later) ? sign : found;
      if (sign === "|" && stack.includes("tableCell")) return found;
      return IS_SAFE_BARE[sign]?.(place) ? sign : found;
    });
  }

  return (node: Text, parent, state, info) => {
    const { stack, indexStack } = state;
    if (stack.includes("autolink")) return defaultHandlers.text(node, parent, state, info);
    if (node.data?.isEscaped && node.value.replace(DIALECT_SIGNS, "") === "")
      return node.value.replace(DIALECT_SIGNS, "\\$&");

    const next = indexStack.at(-1)! + 1;
    const pieces = stack.includes("label") ? [node.value] : node.value.split(WIKILINK);
    const write = (value: string, index: number): string => {
      if (index % 2) return stack.includes("tableCell") ? value.replaceAll("|", "\\|") : value;
      const edges = {
        ...info,
        before: index > 0 ? "]" : info.before,
        after: pieces[index + 1]?.[0] ?? info.after,
      };
      const later = () =>
        pieces.slice(index + 1, index + MAX_PIECES).join("") +
        toString(parent?.children.slice(next, next + MAX_PIECES).filter(({ type }) => type === "text"));
      return respelled(
        defaultHandlers.text({ ...node, value }, parent, state, edges),
        node,
        state,
        edges,
        later,
      );
    };
    return pieces.map(write).join("");
  };
}
