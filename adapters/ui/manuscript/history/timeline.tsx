import { FIRST_REVISION } from "../../../../domain/manuscript/document/document.ts";
import type { KeptRevision, Landmark } from "../../../../domain/manuscript/history/revision.ts";
import { useManuscript } from "../context.ts";

const DAY = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "long",
  year: "numeric",
});
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

const EXACT_TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

const minuteOf = ({ savedAt }: KeptRevision) => Math.floor(savedAt / 60_000);

const LANDMARKS: Record<Landmark, string> = {
  "before-deletion": "Before a large cut",
  "before-restore": "Before a restore",
  restored: "Restored",
};

function noteOn({ revision, landmark }: KeptRevision, isCurrent: boolean): string | undefined {
  if (isCurrent) return "Current";
  if (landmark) return LANDMARKS[landmark];
  return revision === FIRST_REVISION ? "Created" : undefined;
}

/** Radio buttons underneath, so that the arrow keys walk through time. */
export function Timeline({ timeline, chosen }: { timeline: KeptRevision[]; chosen: KeptRevision }) {
  const { history } = useManuscript();
  const days = Map.groupBy(timeline, ({ savedAt }) => DAY.format(savedAt));
  const minutes = Map.groupBy(timeline, minuteOf);
  const timeOf = (version: KeptRevision) =>
    (minutes.get(minuteOf(version))!.length > 1 ? EXACT_TIME : TIME).format(version.savedAt);
  return (
    <div className="history-timeline" role="radiogroup" aria-label="Versions">
      {[...days].map(([day, versions]) => (
        <div key={day} role="group" aria-label={day}>
          <div className="history-day">{day}</div>
          {versions.map((version) => (
            <label key={version.revision} className="history-version">
              <input
                type="radio"
                name="version"
                defaultChecked={version.revision === chosen.revision}
                data-autofocus={version === timeline[0] || undefined}
                onChange={() => void history.choose({ chosen: version })}
              />
              <time>{timeOf(version)}</time>{" "}
              <span className="hint">{noteOn(version, version === timeline[0])}</span>{" "}
              {version.name && <strong>{version.name}</strong>}
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}
