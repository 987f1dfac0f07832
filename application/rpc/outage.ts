import { refuse } from "../../domain/result.ts";
import type { Notice } from "../contracts/notice.ts";
import { UNAVAILABLE } from "./peer.ts";

export const HOST_GONE = refuse(UNAVAILABLE.code, "Scribe is not running. Start it again.");

export const DISPLACED = "The database was replaced, moved or removed.";

/** Whether a message passes on one of the refusals that hold only until the host or storage is back. */
export const tellsOfOutage = (message: string): boolean =>
  [HOST_GONE.message, UNAVAILABLE.message, DISPLACED].some((outage) => message.includes(outage));

/** What a window hears when the host or storage is back. */
export const isReturn = (notice: Notice): boolean =>
  notice.type === "project.invalidated" || (notice.type === "host.link" && notice.isUp);
