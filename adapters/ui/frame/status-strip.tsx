import { Contained } from "../controls/contained.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { TransferProgress } from "../library/transfer/transfer-progress.tsx";
import { SaveStatus } from "../manuscript/save-status.tsx";
import { WordCount } from "../manuscript/word-count.tsx";
import { PartnerGauges } from "../partner/harness/partner-gauges.tsx";
import { useFeatures } from "./context.ts";

export function StatusStrip() {
  const { activeDocument } = useFeatures();
  const open = useObserved(activeDocument.current);
  return (
    <footer className="status-strip">
      {open && <SaveStatus open={open} />}
      <Contained name="The rest of this line">
        <TransferProgress />
        <PartnerGauges />
        {open && <WordCount open={open} />}
      </Contained>
    </footer>
  );
}
