import type { Wrapper } from "../mdast/inlines-to-mdast.ts";
import { childOf, isOn, type Tag } from "./xml.ts";

/** The run properties of a style and of those that it is based on, nearest first. */
export type Level = Tag[];

/** What the text of a paragraph inherits. */
export interface Inherited {
  defaults: Level;
  table: Level;
  paragraph: Level;
  /** A heading or a quotation, whose own type is the look of its kind and emphasises nothing. */
  isDisplayed: boolean;
}

/** What a run looks like, through every style that bears on it. */
export interface RunFormat {
  emphases: Wrapper[];
  isHidden: boolean;
  isUnderlined: boolean;
  /** Upright within a heading or a quotation that is in italics. */
  isReversed: boolean;
  /** For ASCII, and for other characters. */
  fonts: [string, string];
}

const stated = (level: Level, name: string): Tag | undefined =>
  childOf(
    level.find((properties) => childOf(properties, name)),
    name,
  );

function fontIn(level: Level, slot: string): string {
  const fonts = level.map((properties) => childOf(properties, "rFonts")?.attributes);
  return fonts.map((each) => each?.[`${slot}Theme`] ?? each?.[slot]).find(Boolean) ?? "";
}

export function runFormat(inherited: Inherited, character: Level = [], own?: Tag): RunFormat {
  const { defaults, table, paragraph, isDisplayed } = inherited;
  const direct = own ? [own] : [];
  const all = [...direct, ...character, ...paragraph, ...table, ...defaults];

  /** Word's toggle rule: each kind of style that departs from the default reverses the others. */
  const toggled = (name: string, styles: Level[]) => {
    const usual = isOn(stated(defaults, name));
    const departures = styles
      .map((level) => stated(level, name))
      .filter((each) => each && isOn(each) !== usual);
    return usual !== (departures.length % 2 === 1);
  };
  const isSet = (name: string) =>
    stated(direct, name) ? isOn(stated(direct, name)) : toggled(name, [table, paragraph, character]);
  const isOfKind = (name: string) => isDisplayed && toggled(name, [table, paragraph]);
  const isMarked = (name: string) => isOn(stated(direct, name)) || (isSet(name) && !isOfKind(name));

  const isReversed = isOfKind("i") && !isSet("i");
  const height = stated(all, "vertAlign")?.attributes.val;
  const emphases: Wrapper[] = height === "superscript" || height === "subscript" ? [height] : [];
  if (isMarked("i") || isReversed) emphases.push("emphasis");
  if (isMarked("b")) emphases.push("strong");
  if (isSet("strike") || isOn(stated(all, "dstrike"))) emphases.push("delete");
  return {
    emphases,
    isHidden: isSet("vanish"),
    isUnderlined: isOn(stated(isDisplayed ? [...direct, ...character] : all, "u")),
    isReversed,
    fonts: [fontIn(all, "ascii"), fontIn(all, "hAnsi")],
  };
}
