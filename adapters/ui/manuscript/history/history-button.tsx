import { IconHistory } from "@tabler/icons-react";
import { lazy, Suspense } from "react";
import { IconButton } from "../../controls/icon-button.tsx";
import { useFocusReturn } from "../../controls/use-focus-return.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { useManuscript } from "../context.ts";

const HistoryDialog = lazy(() => import("./history-dialog.tsx"));

export function HistoryButton() {
  const { history } = useManuscript();
  const state = useObserved(history.state);
  useFocusReturn(history.state);
  return (
    <>
      <IconButton label="History" icon={IconHistory} onClick={() => void history.open()} />
      <Suspense>{state && <HistoryDialog state={state} />}</Suspense>
    </>
  );
}
