import { Button } from "@mantine/core";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useManuscript } from "./context.ts";

export function SaveStatus({ open }: { open: OpenDocument }) {
  const state = useObserved(open.autosave.state);
  const { presence, activeDocument } = useManuscript();
  const isConnected = useObserved(presence.isConnected);
  const doubt = useObserved(activeDocument.lostPages.doubt);
  const failure = doubt?.message ?? (state.status === "failed" ? state.message : undefined);
  if (failure) {
    return (
      <>
        <span role="alert" className="status-failed" title={failure}>
          Not saved. {failure} This window keeps trying.
        </span>
        <SaveCopyButton open={open} />
      </>
    );
  }
  return (
    <>
      {/* While Scribe is away, a restore may take the text out of the library. */}
      {!doubt && <span className="status-saved">{state.status === "saved" ? "Saved" : "Saving…"}</span>}
      {!isConnected && (
        <span role="status">Scribe is not running. Start it again, and this tab will carry on.</span>
      )}
    </>
  );
}

/** Needs neither storage nor, in a browser, the host. */
function SaveCopyButton({ open }: { open: OpenDocument }) {
  const { files, formats } = useManuscript();
  return (
    <Button
      size="compact-xs"
      variant="default"
      flex="none"
      onClick={() =>
        void files.saveCopy(`${open.document.title}.md`, formats.markdownFromBlocks(open.blocksOnPage()))
      }
    >
      Save a copy…
    </Button>
  );
}
