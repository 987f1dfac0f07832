import type { OpenDocument } from "../../../application/workspace/open-document.ts";
import { useObserved, useWorkspace } from "../services.ts";
import { SaveStatus } from "./save-status.tsx";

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

function WordCount({ open }: { open: OpenDocument }) {
  const words = useObserved(open.words);
  return (
    <span className="status-words">
      {words.toLocaleString("en")} {words === 1 ? "word" : "words"}
    </span>
  );
}
