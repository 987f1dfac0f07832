import { Button } from "@mantine/core";
import type { OpenDocument } from "../../../application/workspace/open-document.ts";
import { useObserved, useServices, useWorkspace } from "../services.ts";

export function SaveStatus({ open }: { open: OpenDocument }) {
  const state = useObserved(open.autosave.state);
  const isConnected = useObserved(useWorkspace().presence.isConnected);
  if (state.status === "failed") {
    return (
      <>
        <span role="alert" className="status-failed" title={state.message}>
          Not saved. {state.message} This window keeps trying.
        </span>
        <SaveCopyButton open={open} />
      </>
    );
  }
  return (
    <>
      <span className="status-saved">{state.status === "saved" ? "Saved" : "Saving…"}</span>
      {!isConnected && (
        <span role="status">Scribe is not running. Start it again, and this tab will carry on.</span>
      )}
    </>
  );
}

/** Needs neither storage nor, in a browser, the host. */
function SaveCopyButton({ open }: { open: OpenDocument }) {
  const { workspace, markdownFromBlocks } = useServices();
  return (
    <Button
      size="compact-xs"
      variant="default"
      flex="none"
      onClick={() =>
        void workspace.saveCopy(`${open.document.title}.md`, markdownFromBlocks(open.blocksOnPage()))
      }
    >
      Save a copy…
    </Button>
  );
}
