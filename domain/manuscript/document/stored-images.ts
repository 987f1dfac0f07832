import { STORED_IMAGE } from "../../library/transfer/image.ts";
import type { Block, Inline } from "./block.ts";
import { ownRuns } from "./passage.ts";

const MARKDOWN_IMAGE = /!\[[^\]]*\]\(([^\s)]+)/g;

function urlsIn(inline: Inline): string[] {
  if (inline.type === "image") return [inline.props.url];
  if (inline.type !== "footnote") return [];
  return Array.from(inline.props.markdown.matchAll(MARKDOWN_IMAGE), ([, url]) => url!);
}

/** The images from its project's folder that a block shows, also in its footnotes and children. */
export const storedImagesIn = (block: Block): string[] => [
  ...ownRuns(block)
    .flat()
    .flatMap(urlsIn)
    .filter((url) => STORED_IMAGE.test(url)),
  ...block.children.flatMap(storedImagesIn),
];
