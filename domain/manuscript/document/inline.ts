import { z } from "zod";
import { INLINE_KINDS, type InlineObject } from "./inline-kinds.ts";

export const Props = z.record(z.string(), z.unknown());

const Text = z.object({ type: z.literal("text"), text: z.string(), styles: Props });
export type Text = z.infer<typeof Text>;

const Link = z.object({ type: z.literal("link"), href: z.string(), content: z.array(Text) });

/** A node of a later Scribe may hold anything. Its type is named here only so that the others can be told apart. */
type UnknownInline = { type: "(any other)"; props?: unknown };

export type Inline = Text | z.infer<typeof Link> | InlineObject | UnknownInline;

type AnyInline = { type: string; props?: unknown; content?: unknown; text?: unknown };

const KINDS = new Map(Object.entries(INLINE_KINDS));

/** No object that this version knows has content. */
export const kindOf = ({ type, content }: AnyInline) => (content ? undefined : KINDS.get(type));

export const isObject = ({ type }: AnyInline): boolean => type !== "text" && type !== "link";
export const isUnknown = (inline: AnyInline): boolean => isObject(inline) && !kindOf(inline);

/** Checked but never rebuilt, so that it keeps what this version does not know, in its order. */
const AnyObject = z.custom<Inline>((value) => {
  const inline = value as AnyInline | undefined;
  if (typeof inline?.type !== "string" || !isObject(inline)) return false;
  return kindOf(inline)?.props.safeParse(inline.props).success ?? true;
});

export const Inline: z.ZodType<Inline, Inline> = z.union([
  z.discriminatedUnion("type", [Text, Link]),
  AnyObject,
]);

/** The Markdown of a note, and undefined for anything else. */
export const noteOf = (inline: AnyInline): string | undefined =>
  kindOf(inline)?.isNote && (inline.props as { markdown: string }).markdown;

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return value ? [value] : [];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}

/** An unknown node's are its text, or else whatever its properties say. */
export function wordsOf(inline: AnyInline): string {
  const { type, props, text, content } = inline;
  if (typeof text === "string") return text;
  const own = Array.isArray(content) ? content.map((each) => wordsOf({ ...each })).join("") : content;
  if (type === "link" || (own && typeof own === "string")) return own as string;
  return kindOf(inline)?.words(props as never) ?? `[${[type, ...stringsIn([props, own])].join(" ")}]`;
}
