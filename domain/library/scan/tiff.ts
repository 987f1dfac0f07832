/** The tags of one picture in a TIFF file, by number. */
type Tags = Record<string, unknown>;

const [KIND, WIDTH, HEIGHT] = ["t254", "t256", "t257"];
const THUMBNAIL = 1;

const valueOf = (tags: Tags, tag: string): number => (tags[tag] as number[] | undefined)?.[0] ?? 0;

export const isTiff = (bytes: Uint8Array): boolean =>
  /^(II|MM)/.test(String.fromCharCode(...bytes.subarray(0, 2)));

export const isTiffPage = (tags: Tags): boolean => !(valueOf(tags, KIND) & THUMBNAIL);

export const sizeOfTiffPage = (tags: Tags) => ({
  width: valueOf(tags, WIDTH),
  height: valueOf(tags, HEIGHT),
});
