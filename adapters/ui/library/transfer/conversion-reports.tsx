import "./transfer.css";
import { Notification } from "@mantine/core";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";

export function ConversionReports() {
  const { files } = useLibrary();
  const reports = useObserved(files.reports);
  if (reports.length === 0) return null;
  return (
    <Notification
      role="status"
      title="What changed in conversion"
      closeButtonProps={{ "aria-label": "Close the report" }}
      onClose={() => files.reports.set([])}
    >
      {reports.map(({ file, lines }) => (
        <div key={file} className="conversion-report">
          <strong dir="auto">{file}</strong>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      ))}
    </Notification>
  );
}
