import type { List, Parent, RootContent } from "mdast";
import type { Format, StyleSheet } from "./style-sheet.ts";
import { LIST_LEVELS } from "./word-styles.ts";
import { childOf, indexed, valueOf, within, type Tag } from "./xml.ts";

/** What stands before a paragraph of a list. */
export interface Marker {
  level: number;
  /** Word's name for it: "bullet", "decimal", "lowerRoman". With "none", the paragraph goes on with an item. */
  kind: string;
  number: number;
  /** Such as "Chapter 3" or "2.1", always in digits. Empty unless the paragraph is numbered. */
  label: string;
}

/** Word has no lists, only paragraphs that name a numbering and a level. This counts them as Word does. */
export class Numbering {
  readonly #instances: Map<string | undefined, Tag>;
  readonly #definitions: Map<string | undefined, Tag>;
  readonly #counts = new Map<Tag | undefined, number[]>();
  readonly #used = new Set<string>();

  constructor(
    numbering: Tag | undefined,
    private readonly styles: StyleSheet,
  ) {
    this.#instances = indexed(within(numbering, "num"), "numId");
    this.#definitions = indexed(within(numbering, "abstractNum"), "abstractNumId");
  }

  next({ styleId, properties }: Format): Marker | undefined {
    const own = properties.get("numPr");
    if (!own) return undefined;
    const id = valueOf(own, "numId") ?? this.#idOfStyle(styleId);
    const link = valueOf(this.#definition(id), "numStyleLink");
    const definition = this.#definition(link ? this.#idOfStyle(link) : id);
    const levels = within(definition, "lvl");
    const ofStyle = styleId ? levels.find((each) => valueOf(each, "pStyle") === styleId) : undefined;
    const level = Number(valueOf(own, "ilvl") ?? ofStyle?.attributes.ilvl ?? 0);
    const isAtLevel = ({ attributes }: Tag) => Number(attributes.ilvl ?? 0) === level;
    const override = within(this.#instances.get(id), "lvlOverride").find(isAtLevel);
    const look = childOf(override, "lvl") ?? levels.find(isAtLevel);
    if (!look || !(level >= 0 && level < LIST_LEVELS)) return undefined;

    // Numberings that share a definition share a count, unless one says where it starts.
    const restart = this.#used.has(`${id} ${level}`) ? undefined : valueOf(override, "startOverride");
    const counts = this.#counts.get(definition)?.slice(0, level + 1) ?? [];
    const number = Number(restart ?? counts[level] ?? valueOf(look, "start") ?? 1);
    counts[level] = number + 1;
    this.#counts.set(definition, counts);
    this.#used.add(`${id} ${level}`);
    const pattern = valueOf(look, "lvlText")?.trim() ?? `%${level + 1}.`;
    const kind = pattern ? (valueOf(look, "numFmt") ?? "decimal") : "none";
    const label = pattern.replace(/%(\d)/g, (_, place) => String((counts[place - 1] ?? 2) - 1));
    return { level, number, kind, label: kind === "bullet" || kind === "none" ? "" : label };
  }

  #definition(id: string | undefined): Tag | undefined {
    return this.#definitions.get(valueOf(this.#instances.get(id), "abstractNumId"));
  }

  #idOfStyle(styleId: string | undefined): string | undefined {
    return valueOf(this.styles.styled(styleId, "p").properties.get("numPr"), "numId");
  }
}

const levels = new WeakMap<List, number>();

/** Opens the marker's item at the end of `nodes`, inside any lists of lower levels, and gives its contents. */
export function itemFor(marker: Marker, nodes: Parent["children"]): RootContent[] {
  const { level, kind, number } = marker;
  const last = nodes.at(-1);
  const open = last?.type === "list" ? last : undefined;
  if (open && levels.get(open)! < level) return itemFor(marker, open.children.at(-1)!.children);
  if (kind === "none") return open?.children.at(-1)!.children ?? nodes;

  const start = kind === "bullet" ? null : number;
  const goesOn = open && start === (open.ordered ? open.start! + open.children.length : null);
  const list: List = goesOn ? open : { type: "list", ordered: start !== null, start, children: [] };
  if (!goesOn) nodes.push(list);
  levels.set(list, level);
  list.children.push({ type: "listItem", children: [] });
  return list.children.at(-1)!.children;
}
