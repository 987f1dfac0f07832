import { TextAction } from "../../controls/actions.tsx";
import { useFeatures, useObserved } from "../../services.ts";

export function TransferProgress() {
  const { files } = useFeatures();
  const progress = useObserved(files.progress);
  if (!progress) return null;
  return (
    <span role="status">
      {progress} <TextAction onClick={() => void files.cancel()}>Cancel</TextAction>
    </span>
  );
}
