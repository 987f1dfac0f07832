import { z } from "zod";

interface Traits<Props> {
  /** What history and the merging of two versions compare. */
  words: (props: Props) => string;
  /** Its Markdown is the writer's prose, to be searched, replaced in, counted and checked. */
  isNote?: Props extends { markdown: string } ? true : never;
}

const kind = <Shape extends z.ZodRawShape>(shape: Shape, traits: Traits<z.infer<z.ZodObject<Shape>>>) => ({
  props: z.object(shape),
  ...traits,
});

/** Objects carry no styles in the editor, so those around one in its file are named here: "bold italic". */
const within = z.string().optional();

/** The inline nodes that are not text. A new row must have one in the editor's table and in mdast's. */
export const INLINE_KINDS = {
  footnote: kind({ markdown: z.string() }, { words: ({ markdown }) => ` [note: ${markdown}]`, isNote: true }),
  image: kind(
    { url: z.string(), alt: z.string(), title: z.string(), href: z.string(), within },
    { words: ({ alt }) => `[image: ${alt}]` },
  ),
  rawInline: kind({ markdown: z.string(), within }, { words: ({ markdown }) => markdown }),
};

export type ObjectType = keyof typeof INLINE_KINDS;
export type PropsOf<Type extends ObjectType> = z.infer<(typeof INLINE_KINDS)[Type]["props"]>;
export type InlineObject<Type extends ObjectType = ObjectType> = {
  [Each in Type]: { type: Each; props: PropsOf<Each> };
}[Type];
