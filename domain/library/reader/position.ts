import { z } from "zod";

/** Of a page's true size. */
export const ZOOM_STEPS = [0.25, 0.33, 0.5, 0.67, 0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4];

/** What is being read. A real page goes by `page` and how far down it, and the text by `offset`. */
export const Position = z.object({
  page: z.int().positive().optional(),
  fraction: z.number().optional(),
  offset: z.int().min(0).optional(),
});
export type Position = z.infer<typeof Position>;

/** How a source was left. With no zoom, each page fits the width. */
export const Bookmark = Position.extend({
  showsText: z.boolean(),
  zoom: z.number().min(ZOOM_STEPS[0]!).max(ZOOM_STEPS.at(-1)!).optional(),
});
export type Bookmark = z.infer<typeof Bookmark>;

export const nextZoom = (zoom: number, by: 1 | -1): number =>
  by > 0
    ? (ZOOM_STEPS.find((step) => step > zoom * 1.03) ?? ZOOM_STEPS.at(-1)!)
    : (ZOOM_STEPS.findLast((step) => step < zoom * 0.97) ?? ZOOM_STEPS[0]!);
