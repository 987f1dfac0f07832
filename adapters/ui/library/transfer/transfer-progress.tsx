import { TextAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";

export function TransferProgress() {
  const { files } = useLibrary();
  const progress = useObserved(files.progress);
  if (!progress) return null;
  return (
    <span role="status">
      {progress} <TextAction onClick={() => void files.cancel()}>Cancel</TextAction>
    </span>
  );
}
