import "./welcome.css";
import { IconBook2, IconFileImport, IconPencil, type Icon } from "@tabler/icons-react";
import { useEffect, useState } from "react";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import { DEFAULT_PROJECT } from "../../../domain/library/project.ts";
import { FIRST_REVISION } from "../../../domain/manuscript/document/document.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useFeatures } from "./context.ts";

/** Three ways to begin, below the first empty page. It takes no focus, and goes at the first key. */
export function Welcome({ open }: { open: OpenDocument }) {
  const { feed, library } = useFeatures();
  const isOnlyDocument = useObserved(feed.documents).length === 1;
  const [hasBegun, setHasBegun] = useState(false);
  useEffect(() => open.autosave.state.subscribe(() => setHasBegun(true)), [open]);
  const { projectId, revision } = open.document;
  const isUntouched = revision === FIRST_REVISION && open.words.get() === 0;
  if (hasBegun || !isUntouched || !isOnlyDocument || projectId !== DEFAULT_PROJECT.id) return null;

  function startWriting() {
    setHasBegun(true);
    open.draft?.focus();
  }

  return (
    <section className="welcome" aria-label="Ways to begin">
      <Way icon={IconPencil} title="Start writing" onClick={startWriting}>
        Every word is kept on this computer as you type.
      </Way>
      <Way
        icon={IconFileImport}
        title="Bring a manuscript"
        onClick={() => void library.files.importDocuments()}
      >
        Import Word, EPUB, Markdown, HTML or plain text.
      </Way>
      <Way icon={IconBook2} title="Open the sample" onClick={() => void library.projects.openSample()}>
        A short essay with mistakes for Scribe to find.
      </Way>
    </section>
  );
}

function Way({
  icon: Glyph,
  title,
  onClick,
  children,
}: {
  icon: Icon;
  title: string;
  onClick: () => void;
  children: string;
}) {
  return (
    <button className="card" onClick={onClick}>
      <Glyph size={20} stroke={1.5} aria-hidden />
      <strong>{title}</strong>
      <span className="hint">{children}</span>
    </button>
  );
}
