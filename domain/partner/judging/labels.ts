/** Sentences, source passages and earlier facts. */
type LabelKind = "s" | "p" | "f";

/** Gives out labels that stay distinct for as long as a model may answer by them. */
export class Labels {
  readonly #used = { s: 0, p: 0, f: 0 };

  next(kind: LabelKind): string {
    return `${kind}${++this.#used[kind]}`;
  }
}

/** Models write "[s3]", "S3" and "s3 changed" for s3. */
export const labelIn = (written: string): string => /[spf]\d+/.exec(written.toLowerCase())?.[0] ?? written;

/** On one line, and with nothing in it that could pass for a label. */
export const asMaterial = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/\[([spf]\d+[^\]]{0,20})\]/gi, "($1)");
