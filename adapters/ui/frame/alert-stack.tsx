import { Notification } from "@mantine/core";
import { Action } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useFeatures } from "./context.ts";

export function AlertStack() {
  const { alerts } = useFeatures();
  return (
    <div className="alert-stack">
      {useObserved(alerts.messages).map((message) => (
        <Notification
          key={message}
          color="var(--danger)"
          closeButtonProps={{ "aria-label": "Close" }}
          onClose={() => alerts.close(message)}
        >
          {message}
        </Notification>
      ))}
      <ActionNotice />
    </div>
  );
}

/** It fades by itself, unless the pointer or the focus is on it. */
function ActionNotice() {
  const { alerts } = useFeatures();
  const offer = useObserved(alerts.offered);
  if (!offer) return null;
  return (
    <Notification
      key={offer.id}
      className="action-notice"
      role="status"
      closeButtonProps={{ "aria-label": "Close the notice" }}
      onClose={() => alerts.withdraw()}
      onAnimationEnd={() => alerts.withdraw()}
    >
      <span dir="auto">{offer.message}</span>
      <Action onClick={() => alerts.takeOffer()}>{offer.label}</Action>
    </Notification>
  );
}
