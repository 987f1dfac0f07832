import { Notification } from "@mantine/core";
import { useObserved } from "../controls/use-observed.ts";
import { ConversionReports } from "../library/transfer/conversion-reports.tsx";
import { ActionNotice } from "./action-notice.tsx";
import { useFeatures } from "./context.ts";

export function AlertStack() {
  const { alerts } = useFeatures();
  return (
    <div className="alert-stack">
      {useObserved(alerts.messages).map((message) => (
        <Notification
          key={message}
          color="var(--danger)"
          withBorder
          closeButtonProps={{ "aria-label": "Close" }}
          onClose={() => alerts.close(message)}
        >
          {message}
        </Notification>
      ))}
      <ConversionReports />
      <ActionNotice />
    </div>
  );
}
