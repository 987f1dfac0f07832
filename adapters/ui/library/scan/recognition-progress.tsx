import "./scan.css";
import { describeProgress } from "../../../../domain/library/scan/recognition.ts";
import { titleOf } from "../../../../domain/library/source/source.ts";
import { TextAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";

export function RecognitionProgress() {
  const { scans, feed } = useLibrary();
  const [job, ...waiting] = useObserved(scans.jobs);
  const source = useObserved(feed.sources).find(({ id }) => id === job?.sourceId);
  if (!job) return null;
  return (
    <span role="status" className="recognition-progress">
      <span>Recognising {source ? <q dir="auto">{titleOf(source)}</q> : "a scan in another project"},</span>
      {describeProgress(job)}
      {waiting.length > 0 && ` (${waiting.length} more waiting)`}
      <TextAction onClick={() => void scans.cancel()}>Cancel</TextAction>
    </span>
  );
}
