import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { asShown } from "../import/symbol-fonts.ts";
import type { Wrapper } from "../mdast/inlines-to-mdast.ts";

/** Where a link leads. One with no address leads to a place in the same file, and wraps nothing. */
export interface Link {
  around: Wrapper[];
  /** What has been written inside it so far. */
  text: string;
}

export function linkTo(address: string | undefined, anchor?: string): Link | undefined {
  if (!address) return anchor ? { around: [], text: "" } : undefined;
  return {
    around: [{ type: "link", url: anchor ? `${address.split("#")[0]}#${anchor}` : address }],
    text: "",
  };
}

export function closeLink(link: Link | undefined, report: ConversionReport): void {
  if (link?.around.length === 0 && link.text.trim())
    report.note("Links to other places in the file became plain text", link.text);
}

/** For a field that is a link or a cross-reference. */
export function linkInField(instruction = ""): Link | undefined {
  const reference = /^\s*(?:NOTE)?REF\s+(\S+)/.exec(instruction)?.[1];
  const [, quoted, bare, anchor = reference] =
    /^\s*HYPERLINK\s+(?:"([^"]*)"|([^\\\s]+))?(?:.*\\l\s+"?([^"\s]+))?/.exec(instruction) ?? [];
  return linkTo(quoted ?? bare, anchor);
}

/** For the field by which older versions of Word inserted a symbol. Empty for any other. */
export function symbolInField(instruction: string, report: ConversionReport): string {
  const [, code, font = ""] =
    /^\s*SYMBOL\s+(0x[\da-f]{1,4}|\d{1,5})\b(?:.*\\f\s*"([^"]*)")?/i.exec(instruction) ?? [];
  return code ? asShown(String.fromCharCode(Number(code)), font, report) : "";
}
