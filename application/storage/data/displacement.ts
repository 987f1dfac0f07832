import type { SessionText } from "../../../domain/data/displacement.ts";
import { messageOf, refuse } from "../../../domain/result.ts";
import type { Clock } from "../../async/clock.ts";
import type { Notice } from "../../contracts/notice.ts";
import type { Dispatch } from "../../rpc/contract.ts";
import { DISPLACED } from "../../rpc/outage.ts";
import { UNAVAILABLE } from "../../rpc/peer.ts";
import type { DatabaseWatch, Reinstatement } from "./ports.ts";

/** A sync tool or a move takes several steps, and must not be answered between two of them. */
export const QUIET_MS = 1_000;

interface Ports {
  watch: DatabaseWatch;
  reinstatement: Reinstatement;
  texts: () => SessionText[];
  clock: Clock;
  notify: (notice: Notice) => void;
  /** Ends the process without closing the database, which would write into whatever file is there now. */
  restart: () => void;
}

/** Refuses every call from the moment that the database is displaced, and puts a sound one in its place. */
export function guardAgainstDisplacement(dispatch: Dispatch, ports: Ports): Dispatch {
  const { watch, reinstatement, clock } = ports;
  let refusal = refuse(UNAVAILABLE.code, `${DISPLACED} Scribe is putting that right.`);
  let attempt: Promise<void> | undefined;
  const tell = () => ports.notify({ type: "storage.displaced", message: refusal.message });

  async function recover(): Promise<void> {
    tell();
    for (let state = ""; state !== (state = watch.folderState());)
      await new Promise<void>((resume) => clock.after(QUIET_MS, resume));
    try {
      await reinstatement.reinstate(ports.texts());
      ports.restart();
    } catch (error) {
      refusal = refuse(UNAVAILABLE.code, `${DISPLACED} ${messageOf(error)}`);
      attempt = recover();
    }
  }
  watch.onDisplaced(() => void (attempt = recover()));

  return async (name, input) => {
    const result = watch.isDisplaced() ? undefined : await dispatch(name, input);
    if (result && (result.ok || !attempt)) return result;
    // The host ends this process as soon as it has the answer.
    if (name === "storage.close") await attempt;
    return refusal;
  };
}
