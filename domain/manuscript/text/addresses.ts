import type { Span } from "./fold.ts";

/** Up to a space or a mark of prose, and without the punctuation that follows an address. */
const REST = String.raw`[^\s<>"“”‘’—…\uFFFC、。，「」（）]{0,2000}(?<![.,;:!?')\]])`;
const HOST = String.raw`(?:[\w-]{1,63}\.){1,6}`;
const ADDRESS = new RegExp(
  String.raw`(?<![\w@-])(?:` +
    [
      String.raw`(?:[A-Za-z]{2,10}://|[Ww]{3}\.|mailto:|doi:|10\.\d{4,9}/)${REST}`,
      String.raw`[\w.+-]{1,64}@${HOST}[a-z]{2,20}`,
      String.raw`${HOST}[a-z]{2,6}/${REST}`,
      String.raw`${HOST}(?:com|org|net|edu|gov|io|info|(?:co|ac|org|gov)\.[a-z]{2})\b(?!\.[a-z])`,
    ].join("|") +
    ")",
  "gu",
);

/** Web and email addresses, with or without their scheme. */
export const addressesIn = (text: string): Span[] =>
  /\w[.:][\w/]/.test(text)
    ? Array.from(text.matchAll(ADDRESS), ({ 0: address, index }) => ({
        from: index,
        to: index + address.length,
      }))
    : [];
