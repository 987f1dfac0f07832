import { IconHistory } from "@tabler/icons-react";
import { lazy, Suspense } from "react";
import { IconButton } from "../../controls/icon-button.tsx";
import { useFocusReturn } from "../../controls/use-focus-return.ts";
import { useFeatures, useObserved } from "../../services.ts";

const HistoryDialog = lazy(() => import("./history-dialog.tsx"));

export function HistoryButton() {
  const { history } = useFeatures();
  const state = useObserved(history.state);
  useFocusReturn(history.state);
  return (
    <>
      <IconButton label="History" icon={IconHistory} onClick={() => void history.open()} />
      <Suspense>{state && <HistoryDialog state={state} />}</Suspense>
    </>
  );
}
