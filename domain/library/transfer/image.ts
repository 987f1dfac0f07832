import { splitFileName } from "../source/file-name.ts";

export const IMAGE_TYPES: Record<string, string | undefined> = {
  png: "image/png",
  jpg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  svg: "image/svg+xml",
};
export const IMAGE_EXTENSIONS = [...Object.keys(IMAGE_TYPES), "jpeg"];

export const isImageName = (name: string): boolean =>
  IMAGE_EXTENSIONS.includes(splitFileName(name).extension);

/** A stored image is named by its content, so a name never changes its meaning and copies cost nothing. */
export const STORED_IMAGE = /^images\/[0-9a-f]{32}\.(png|jpg|gif|webp|svg)$/;

/** Also those that a footnote or raw Markdown names. */
export const storedImagesIn = (text: string): string[] =>
  [...new Set(text.match(/images\/\w+\.\w+/g))].filter((url) => STORED_IMAGE.test(url));

export const isRemote = (url: string): boolean => /^https?:\/\//i.test(url);

export const mediaTypeOf = (storedUrl: string): string => IMAGE_TYPES[storedUrl.split(".").at(-1)!]!;

/** A file that belongs with a document. Its path is relative, and uses forward slashes. */
export interface Attachment {
  path: string;
  bytes: Uint8Array;
}
