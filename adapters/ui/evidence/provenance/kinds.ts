import type { MarkKind } from "../../../../domain/evidence/provenance.ts";

interface Drawn {
  label: string;
  /** What it does and does not show. */
  meaning: string;
  /** It is in the legend even when the document has none. */
  isBasic?: true;
}

export const DRAWN_KINDS: Record<MarkKind, Drawn> = {
  "quotation-verified": {
    label: "Verified quotation",
    meaning: "The source has these words.",
    isBasic: true,
  },
  "quotation-differs": { label: "Quotation differs", meaning: "The source words it otherwise." },
  "quotation-not-found": {
    label: "Quotation found nowhere",
    meaning: "No source has these words.",
    isBasic: true,
  },
  copied: {
    label: "Copied without marks",
    meaning: "These are the source’s words, or very nearly.",
    isBasic: true,
  },
  paraphrase: { label: "Close paraphrase", meaning: "This keeps most of the source’s words.", isBasic: true },
  "figure-found": { label: "Figure found", meaning: "A passage on this subject has it.", isBasic: true },
  "figure-differs": { label: "Figure differs", meaning: "The passage on this subject has another." },
  "figure-not-found": {
    label: "Figure not found",
    meaning: "No passage on this subject has it.",
    isBasic: true,
  },
  doubted: { label: "Doubted", meaning: "The on-device checker thinks that the passage may say otherwise." },
};

export const classOf = (kind: MarkKind): string => `provenance provenance-${kind}`;
