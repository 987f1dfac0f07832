import { TextAction } from "../../controls/actions.tsx";
import { useObserved, useWorkspace } from "../../services.ts";

export function TransferProgress() {
  const { files } = useWorkspace();
  const progress = useObserved(files.progress);
  if (!progress) return null;
  return (
    <span role="status">
      {progress} <TextAction onClick={() => void files.cancel()}>Cancel</TextAction>
    </span>
  );
}
