import { withActivity, type Activity } from "../../../domain/partner/activity.ts";
import { Observable } from "../../async/signal.ts";
import type { HostRequests } from "../host-requests.ts";

/** The window's copy of the host's ring, kept only while somebody is looking. */
export class ActivityFeed {
  readonly entries = new Observable<Activity[]>([]);

  constructor(private readonly host: HostRequests) {}

  /** One channel carries both, in order, so the ring that arrives already holds whatever was heard before it. */
  follow(): () => void {
    void this.host
      .attempt("activity.recent", null)
      .then((recent) => recent.ok && this.entries.set(recent.value));
    return this.host.subscribe((notice) => {
      if (notice.type === "agent.activity")
        this.entries.set(withActivity(this.entries.get(), notice.activity));
    });
  }
}
