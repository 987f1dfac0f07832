import type { ObjectType } from "../../../../domain/manuscript/document/inline-kinds.ts";
import { image } from "./image.ts";
import { footnote, rawInline } from "./objects.ts";

/** How each inline object is drawn. */
export const OBJECT_SPECS = { rawInline, footnote, image } satisfies Record<ObjectType, unknown>;

/** The one property of each that the writer edits as text. */
export const FIELDS: Record<string, { attribute: string; label: string; hint: string } | undefined> = {
  footnote: { attribute: "markdown", label: "Footnote", hint: "*Italics* and [links](…) are Markdown." },
  rawInline: { attribute: "markdown", label: "Markdown", hint: "Exported as it stands." },
  image: { attribute: "alt", label: "Image description", hint: "For readers who cannot see it." },
} satisfies Record<ObjectType, unknown>;
