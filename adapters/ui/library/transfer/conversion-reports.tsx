import "./transfer.css";
import { useEffect } from "react";
import { counted } from "../../../../domain/counted.ts";
import { titleOf } from "../../../../domain/library/source/source.ts";
import { Dialog } from "../../controls/dialog.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";

/** One line in the status strip, from when a file is converted until the writer has opened the reports. */
export function UnreadReports() {
  const { files, layout } = useLibrary();
  const unread = useObserved(files.reports).filter(({ isRead }) => !isRead);
  const [only] = unread.length === 1 ? unread : [];
  return (
    <span className="unread-reports" aria-live="polite">
      {unread.length > 0 && (
        <button
          dir="auto"
          title="Show what changed in conversion"
          onClick={() => layout.dialog.set("reports")}
        >
          {only
            ? `${only.file}: ${only.lines.join(" ")}`
            : `What changed in converting ${counted(unread.length, "file")}`}
        </button>
      )}
    </span>
  );
}

/** The newest first. A source keeps its report, so those of earlier days follow. */
export function ReportsDialog() {
  const { files, feed } = useLibrary();
  useEffect(() => files.markReportsRead(), [files]);
  const recent = useObserved(files.reports).toReversed();
  const isRecent = ({ file, lines }: { file: string; lines: string[] }) =>
    recent.some((each) => each.file === file && each.lines.join() === lines.join());
  const kept = useObserved(feed.sources)
    .map((source) => ({ file: titleOf(source), lines: source.details.report ?? [] }))
    .filter((report) => report.lines.length > 0 && !isRecent(report));
  const reports = [...recent, ...kept.toReversed()];
  return (
    <Dialog title="What changed in conversion" size={560}>
      {reports.length === 0 && (
        <p className="hint">Nothing has been dropped or changed in converting a file.</p>
      )}
      {reports.map(({ file, lines }, index) => (
        <div key={index} className="conversion-report">
          <strong dir="auto">{file}</strong>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      ))}
    </Dialog>
  );
}
