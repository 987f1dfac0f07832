import { z } from "zod";

/** Who made a suggestion. A model is named as `provider/model`. */
export const Author = z.object({ kind: z.enum(["model", "check", "editor", "writer"]), name: z.string() });
export type Author = z.infer<typeof Author>;

export const BUILT_IN_CHECK: Author = { kind: "check", name: "built-in" };
export const ON_DEVICE_CHECKER: Author = { kind: "check", name: "on-device" };
