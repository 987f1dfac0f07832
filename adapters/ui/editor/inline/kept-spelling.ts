import { createStyleSpecFromTipTapMark, defaultStyleSpecs } from "@blocknote/core";
import { Mark } from "@tiptap/core";

/** A style that shows nothing and does not spread as the writer types: it is there for the next export. */
const unseen = <Name extends string>(name: Name) =>
  Mark.create({
    name,
    inclusive: false,
    parseHTML: () => [{ tag: `span[data-style-type="${name}"]` }],
    renderHTML: ({ HTMLAttributes }) => ["span", { ...HTMLAttributes, "data-style-type": name }, 0],
  }) as Mark & { name: Name };

const valued = <M extends Mark>(mark: M, attribute: string) =>
  mark.extend({
    addAttributes: () => ({
      stringValue: {
        default: "",
        parseHTML: (element) => element.getAttribute(attribute),
        renderHTML: ({ stringValue }) => ({ [attribute]: stringValue as string }),
      },
    }),
  }) as M;

export const keptStyles = {
  /** A space that was the end of a line in the file. */
  softBreak: createStyleSpecFromTipTapMark(unseen("softBreak"), "boolean"),
  /** Emphasis and a link over the same words were nested in the less usual order. */
  insideOut: createStyleSpecFromTipTapMark(unseen("insideOut"), "boolean"),
  /** A sign that had a backslash, so that another program would not take it for a tag or the like. */
  escaped: createStyleSpecFromTipTapMark(unseen("escaped"), "boolean"),
  linkTitle: createStyleSpecFromTipTapMark(valued(unseen("linkTitle"), "title"), "string"),
  /** The styles of a later Scribe. */
  unknownJson: createStyleSpecFromTipTapMark(valued(unseen("unknownJson"), "data-json"), "string"),
  /** In Markdown, code can be bold or part of a link. */
  code: createStyleSpecFromTipTapMark(
    defaultStyleSpecs.code.implementation.mark.extend({ excludes: "code" }) as Mark & { name: "code" },
    "boolean",
  ),
};

/** The same block, holding more properties. */
export const keeping = <Spec extends { config: { propSchema: object } }>(
  spec: Spec,
  props: object,
): Spec => ({
  ...spec,
  config: { ...spec.config, propSchema: { ...spec.config.propSchema, ...props } },
});

export const LIST_PROPS = { loose: { default: false }, restarts: { default: false } };
