import type { Heading } from "mdast";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import type { Inherited, Level } from "./run-format.ts";
import { childOf, indexed, isTrue, valueOf, within, type Tag } from "./xml.ts";

/** What publishers call their headings, for styles that declare no outline level. */
const HEADING_NAMES = [
  /^(title|heading|(book|part|chap(ter)?)[ _-]?(title|head(ing)?)|chapter|ct|pt|h1)$/i,
  /^(a[ _-]?head(ing)?|head(ing)?[ _-]?a|sub-?head(ing)?|section[ _-]?(title|head(ing)?)|h2)$/i,
  /^(b[ _-]?head(ing)?|head(ing)?[ _-]?b|h3)$/i,
  /^(c[ _-]?head(ing)?|head(ing)?[ _-]?c|h4)$/i,
];
const BODY_TEXT_LEVEL = 9;

/** How a paragraph or a run is formatted, by hand or through its style. */
export interface Format {
  styleId: string | undefined;
  styleName: string;
  properties: Map<string, Tag>;
}

export type Role = Heading["depth"] | "quote" | "code" | "text";

const byName = (groups: (Tag | undefined)[]) =>
  groups.flatMap((group) => group?.children.map((tag) => [tag.name, tag] as const) ?? []);

/** A Word file's own styles, and what they mean. */
export class StyleSheet {
  readonly #styles: Map<string | undefined, Tag>;
  readonly #formats = new Map<string, Format>();
  readonly #chains = new Map<string | undefined, Tag[]>();
  readonly #defaults: Level;
  /** The style of a paragraph that names none. */
  readonly #usualId: string | undefined;
  readonly #roles = new Map<Format, Role>();

  constructor(
    styles: Tag | undefined,
    private readonly report: ConversionReport,
  ) {
    this.#styles = indexed(within(styles, "style"), "styleId");
    this.#defaults = within(childOf(styles, "docDefaults"), "rPr");
    this.#usualId = within(styles, "style").find(
      ({ attributes }) => attributes.type === "paragraph" && isTrue(attributes.default),
    )?.attributes.styleId;
  }

  formatOf(tag: Tag, kind: "p" | "r"): Format {
    const own = childOf(tag, `${kind}Pr`);
    const styleId = valueOf(own, `${kind}Style`);
    const format = this.styled(styleId, kind);
    if (!own || own.children.length === (styleId ? 1 : 0)) return format;
    return { ...format, properties: new Map([...format.properties, ...byName([own])]) };
  }

  styled(styleId: string | undefined, kind: "p" | "r"): Format {
    const known = this.#formats.get(kind + styleId);
    if (known) return known;
    const chain = this.#chain(kind === "p" ? (styleId ?? this.#usualId) : styleId);
    const properties = new Map(byName(chain.toReversed().map((each) => childOf(each, `${kind}Pr`))));
    const format = { styleId, styleName: valueOf(chain[0], "name") ?? styleId ?? "", properties };
    this.#formats.set(kind + styleId, format);
    return format;
  }

  roleOf({ styleId, properties }: Format): Role {
    const style = this.styled(styleId, "p");
    if (!this.#roles.has(style)) this.#roles.set(style, this.#roleOfStyle(style));
    return depthOf(outlineLevel(properties)) ?? this.#roles.get(style)!;
  }

  levelOf(styleId: string | undefined): Level {
    return this.#chain(styleId).flatMap((style) => childOf(style, "rPr") ?? []);
  }

  /** What a table's style gives a cell that lies in these parts of it, such as "lastRow". */
  levelOfCell(styleId: string | undefined, parts: string[]): Level {
    const conditions = this.#chain(styleId).flatMap((style) => within(style, "tblStylePr"));
    const met = parts.flatMap((part) => conditions.filter(({ attributes }) => attributes.type === part));
    return [...met.flatMap((condition) => childOf(condition, "rPr") ?? []), ...this.levelOf(styleId)];
  }

  inheritedIn({ styleId }: Format, role: Role, table: Level): Inherited {
    const paragraph = this.levelOf(styleId ?? this.#usualId);
    return { defaults: this.#defaults, table, paragraph, isDisplayed: role !== "text" };
  }

  /** A style and those that it is based on, nearest first. */
  #chain(styleId: string | undefined): Tag[] {
    if (!this.#chains.has(styleId)) {
      // A set, because a damaged file can base two styles on each other.
      const chain = new Set([this.#styles.get(styleId ?? "")]);
      for (const each of chain) chain.add(this.#styles.get(valueOf(each, "basedOn") ?? ""));
      this.#chains.set(
        styleId,
        [...chain].filter((style) => style !== undefined),
      );
    }
    return this.#chains.get(styleId)!;
  }

  #roleOfStyle({ styleId, styleName, properties }: Format): Role {
    const builtIn = /^heading ?([1-6])$/i;
    const number = (builtIn.exec(styleName) ?? builtIn.exec(styleId ?? ""))?.[1];
    if (number) return depthOf(Number(number) - 1)!;
    const depth =
      depthOf(outlineLevel(properties)) ?? depthOf(HEADING_NAMES.findIndex((name) => name.test(styleName)));
    if (depth) this.report.note("These styles were read as headings", styleName);
    if (/quot|^block text$|^extract|^epigraph/i.test(styleName)) return depth ?? "quote";
    return depth ?? (/^(source )?code|preformatted/i.test(styleName) ? "code" : "text");
  }
}

const outlineLevel = (properties: Format["properties"]): number =>
  Number(properties.get("outlineLvl")?.attributes.val ?? BODY_TEXT_LEVEL);

const depthOf = (level: number) =>
  level >= 0 && level < BODY_TEXT_LEVEL ? (Math.min(level + 1, 6) as Heading["depth"]) : undefined;
