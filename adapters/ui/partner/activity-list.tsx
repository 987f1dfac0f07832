import "./activity.css";
import { memo, useEffect, useState } from "react";
import { detailText, type Activity } from "../../../domain/partner/activity.ts";
import { useObserved } from "../controls/use-observed.ts";
import { usePartner } from "./context.ts";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Deliberately not a live region: a screen reader would never stop talking. */
export function ActivityList() {
  const { activity } = usePartner();
  const entries = useObserved(activity.entries);
  useEffect(() => activity.follow(), [activity]);

  if (entries.length === 0) {
    return <p className="hint">Everything that the partner reads, asks and does will be listed here.</p>;
  }
  return (
    <ol className="activity-list bare-list" aria-label="Activity, newest first">
      {entries.toReversed().map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </ol>
  );
}

const Entry = memo(function Entry({ entry }: { entry: Activity }) {
  const { at, kind, state, summary, agent, detail } = entry;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <li data-kind={kind} data-state={state}>
      <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
        <summary>
          <span className="clamped" dir="auto">
            {agent && <b>{agent} </b>}
            {summary}
          </span>
          <time dateTime={new Date(at).toISOString()}>{TIME.format(at)}</time>
        </summary>
        {isOpen && <pre>{detailText(detail) || "There is no more to tell."}</pre>}
      </details>
    </li>
  );
});
