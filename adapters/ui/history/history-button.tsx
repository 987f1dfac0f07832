import { useFocusReturn } from "@mantine/hooks";
import { IconHistory } from "@tabler/icons-react";
import { lazy, Suspense } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { useObserved, useWorkspace } from "../services.ts";

const HistoryDialog = lazy(() => import("./history-dialog.tsx"));

export function HistoryButton() {
  const { history } = useWorkspace();
  const state = useObserved(history.state);
  // The dialog is unmounted rather than closed, so it cannot give the focus back itself.
  useFocusReturn({ opened: state !== undefined, shouldReturnFocus: true });
  return (
    <>
      <IconButton label="History" icon={IconHistory} onClick={() => void history.open()} />
      <Suspense>{state && <HistoryDialog state={state} />}</Suspense>
    </>
  );
}
