import { Notification } from "@mantine/core";
import { Action } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useFeatures } from "./context.ts";

/** It fades by itself, unless the pointer or the focus is on it. */
export function ActionNotice() {
  const { alerts } = useFeatures();
  const offer = useObserved(alerts.offered);
  if (!offer) return null;
  return (
    <Notification
      key={offer.id}
      className="action-notice"
      role="status"
      withBorder
      closeButtonProps={{ "aria-label": "Close the notice" }}
      onClose={() => alerts.withdraw()}
      onAnimationEnd={() => alerts.withdraw()}
    >
      <span dir="auto">{offer.message}</span>
      <Action onClick={() => alerts.takeOffer()}>{offer.label}</Action>
    </Notification>
  );
}
