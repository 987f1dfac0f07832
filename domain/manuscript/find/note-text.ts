import { decodeString } from "micromark-util-decode-string";
import { INLINE_OBJECT } from "../document/passage.ts";

/** A stretch of a footnote's Markdown, and what a reader sees of it. */
export interface NotePiece {
  source: string;
  /** Empty for markup. */
  text: string;
  /** Code, or an address in angle brackets, where a backslash escapes nothing. */
  isLiteral?: boolean;
  /** On the markup that closes a link, an emphasis or code: the piece that opened it. */
  opener?: NotePiece;
}

// Patterns, not a parser, because find reads every note at each key. Every repeat is bounded.
const MARKUP = new RegExp(
  [
    String.raw`(?<escaped>\\[!-/:-@[-\x60{-~]|&#?\w{1,31};)`,
    String.raw`(?<!\x60)(?<ticks>\x60{1,9})(?!\x60)(?<code>[^]{1,2000}?)(?<!\x60)\k<ticks>(?!\x60)`,
    String.raw`<(?<address>[a-z][\w+.-]{0,63}[:@][^\s<>]{1,2000})>`,
    String.raw`(?<object>!?\[\[[^\]\n]{1,500}\]\]|\[\^[^\]\s]{1,100}\]|\$\$[^$]{1,2000}\$\$|\$(?![\s\d])[^$\n]{1,500}(?<!\s)\$(?!\d)|<br ?/?>)`,
    String.raw`(?<hidden><!--[^]{0,2000}?-->|</?(?:a|b|i|u|s|em|strong|span|mark|small|code|cite|img|ins|del|su[bp])(?:\s[^<>]{0,2000})?>|^[ \t]{0,20}(?:>|[-+*]|#{1,6}) |\\(?=\n))`,
    String.raw`(?<target>\]\((?:\\.|[^()\n\\]|\([^()\n]{0,200}\)){0,2000}\))`,
    String.raw`(?<bracket>!?\[|\])`,
    String.raw`(?<emphasis>\*+|_+|~~)`,
  ].join("|"),
  "gim",
);

const plain = (source: string): NotePiece => ({ source, text: source });
const isLetter = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);

/** Brackets and asterisks are text until something closes them. Joined, the sources are the note. */
export function piecesOfNote(markdown: string): NotePiece[] {
  const pieces: NotePiece[] = [];
  const unclosed: Record<string, NotePiece[]> = { "[": [], "*": [], _: [], "~~": [] };

  function open(source: string, kind = source): void {
    pieces.push(plain(source));
    unclosed[kind]!.push(pieces.at(-1)!);
  }
  function close(source: string, opener: NotePiece | undefined): void {
    if (opener) opener.text = "";
    pieces.push(opener ? { source, text: "", opener } : plain(source));
  }
  function literal(opening: string, source: string, closing: string): void {
    pieces.push(plain(opening), { ...plain(source), isLiteral: true });
    close(closing, pieces.at(-2));
  }
  function emphasis(run: string, before = " ", after = " "): void {
    for (const mark of run === "~~" ? [run] : run) {
      const bordersOn = (inside: string, outside: string) =>
        /\S/.test(inside) && !(isLetter(outside) && (mark === "_" || !isLetter(inside)));
      if (bordersOn(before, after) && unclosed[mark]!.length > 0) close(mark, unclosed[mark]!.pop());
      else if (bordersOn(after, before)) open(mark);
      else pieces.push(plain(mark));
    }
  }

  let end = 0;
  for (const { 0: source, index, groups = {} } of markdown.matchAll(MARKUP)) {
    pieces.push(plain(markdown.slice(end, index)));
    end = index + source.length;
    if (groups.escaped) pieces.push({ source, text: decodeString(source) });
    else if (groups.ticks) literal(groups.ticks, groups.code!, groups.ticks);
    else if (groups.address) literal("<", groups.address, ">");
    else if (groups.emphasis) emphasis(source, markdown[index - 1], markdown[end]);
    else if (groups.target) close(source, unclosed["["]!.pop());
    else if (!groups.bracket) pieces.push({ source, text: groups.object ? INLINE_OBJECT : "" });
    else if (source !== "]") open(source, "[");
    else {
      unclosed["["]!.pop();
      pieces.push(plain(source));
    }
  }
  return [...pieces, plain(markdown.slice(end))];
}

/** What a reader sees of a footnote: no markup, and no link's target. */
export const noteText = (markdown: string): string =>
  piecesOfNote(markdown)
    .map(({ text }) => text)
    .join("");
