import { join } from "node:path";

/** A path inside the built app. Every Node bundle sits directly in `dist`. */
export const built = (...path: string[]): string => join(import.meta.dirname, ...path);

export const childEntry = (child: string): string => built(`${child}.js`);

export const PDF_ASSETS = built("page", "pdfjs");

export const EXPERIENCE_FOLDER = built("..", "experience");
