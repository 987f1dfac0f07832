import { childOf, valueOf, type Tag } from "./xml.ts";

const grouped = (text: string): string => (/^[\p{L}\p{N}]*$/u.test(text) ? text : `(${text})`);

/** An equation on one line, as it would be typed: `x^2/(a+b)`. */
export function linear(tag: Tag | undefined): string {
  if (!tag) return "";
  const part = (name: string) => grouped(linear(childOf(tag, name)));
  const sign = (name: string, usual: string) => valueOf(childOf(tag, `${tag.name}Pr`), name) ?? usual;
  const all = () => tag.children.map(linear).join("");
  const marked = (mark: string, text: string) => text && mark + grouped(text);
  switch (tag.name) {
    case "t":
      return tag.text;
    case "del":
    case "moveFrom":
      return "";
    case "acc":
      return part("e") + sign("chr", "\u0302");
    case "f":
      return `${part("num")}/${part("den")}`;
    case "sup":
      return marked("^", all());
    case "sub":
    case "lim":
      return marked("_", all());
    case "rad":
      return `${part("deg")}√${part("e")}`;
    case "nary":
      return `${sign("chr", "∫")}${linear(childOf(tag, "sub"))}${linear(childOf(tag, "sup"))} ${part("e")}`;
    case "d":
      return sign("begChr", "(") + listed(tag, "e", sign("sepChr", "|")) + sign("endChr", ")");
    case "func":
      return `${linear(childOf(tag, "fName"))} ${linear(childOf(tag, "e"))}`;
    case "m":
      return listed(tag, "mr", "; ");
    case "mr":
    case "eqArr":
      return listed(tag, "e", ", ");
    default:
      return all();
  }
}

const listed = ({ children }: Tag, name: string, separator: string): string =>
  children
    .filter((child) => child.name === name)
    .map(linear)
    .join(separator);
