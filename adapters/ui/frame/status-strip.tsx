import { PartnerGauges } from "../harness/partner-gauges.tsx";
import { useObserved, useWorkspace } from "../services.ts";
import { TransferProgress } from "../transfer/transfer-progress.tsx";
import { SaveStatus } from "./save-status.tsx";
import { WordCount } from "./word-count.tsx";

export function StatusStrip() {
  const { desk } = useWorkspace();
  const open = useObserved(desk.current);
  return (
    <footer className="status-strip">
      {open && <SaveStatus open={open} />}
      <TransferProgress />
      <PartnerGauges />
      {open && <WordCount open={open} />}
    </footer>
  );
}
