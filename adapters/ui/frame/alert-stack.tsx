import { Notification } from "@mantine/core";
import { ConversionReports } from "../library/transfer/conversion-reports.tsx";
import { useFeatures, useObserved } from "../services.ts";
import { ActionNotice } from "./action-notice.tsx";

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
