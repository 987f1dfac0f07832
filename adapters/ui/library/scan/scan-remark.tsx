import type { OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import { describeUnread, isRecognisedPage } from "../../../../domain/library/scan/recognition.ts";
import type { Source } from "../../../../domain/library/source/source.ts";
import { TextAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";

/** Above a scan in the reader: what is unread, and that its text is not to be trusted to the letter. */
export function ScanRemark({ open, source }: { open: OpenSource; source: Source }) {
  const { scans } = useLibrary();
  const isUnderWay = useObserved(scans.jobs).some(({ sourceId }) => sourceId === source.id);
  const [showsText, { page = 1 }] = [useObserved(open.showsText), useObserved(open.position)];
  const { scannedPages, unreadPages } = source.details;
  if (!scannedPages) return null;
  const isRecognised = isRecognisedPage(source, page) && !unreadPages?.includes(page);
  return (
    <p className="hint">
      {isRecognised && (
        <>
          Recognised text may be misread.{" "}
          <TextAction onClick={() => open.switchView()}>
            {showsText ? "Look at the page" : "Show the text"}
          </TextAction>{" "}
        </>
      )}
      {describeUnread(source) ?? (!isRecognised && "Some other pages were recognised from scans.")}{" "}
      {unreadPages &&
        (isUnderWay ? (
          "Recognition is under way."
        ) : (
          <TextAction onClick={() => void scans.recognise(source.id)}>Recognise</TextAction>
        ))}
    </p>
  );
}
