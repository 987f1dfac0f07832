import { useObserved, useWorkspace } from "../services.ts";
import { SaveStatus } from "./save-status.tsx";
import { WordCount } from "./word-count.tsx";

export function StatusStrip() {
  const { desk, files } = useWorkspace();
  const open = useObserved(desk.current);
  const progress = useObserved(files.progress);
  return (
    <footer className="status-strip">
      {open && <SaveStatus open={open} />}
      {progress && <span>{progress}</span>}
      {open && <WordCount open={open} />}
    </footer>
  );
}
