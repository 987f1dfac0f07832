import { diskTroubleOf } from "../../../domain/data/disk-trouble.ts";
import type { Dispatch } from "../../rpc/contract.ts";

export const NO_ROOM_TO_UPGRADE = new Error(
  "The disk is too full for the backup that comes before an upgrade. Free some space, and start Scribe again.",
);

/** For a write that reading can do without, such as noting what was last open. */
export function ifWritable(write: () => unknown): void {
  try {
    write();
  } catch (error) {
    if (!diskTroubleOf(error) && error !== NO_ROOM_TO_UPGRADE) throw error;
  }
}

/** Storage that began on a full or read-only disk can only read. It looks again at each call that fails. */
export const restartOnceWritable =
  (dispatch: Dispatch, isWritable: () => boolean, restart: () => void): Dispatch =>
  async (name, input) => {
    const result = await dispatch(name, input);
    if (!result.ok && result.code === "fault" && isWritable()) restart();
    return result;
  };
