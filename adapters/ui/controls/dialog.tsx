import { Modal, type ModalProps } from "@mantine/core";
import { useFeatures } from "../services.ts";

/** Shown for as long as it is mounted. By default it is one of those that `features.layout.dialog` names. */
export function Dialog(props: Partial<Omit<ModalProps, "opened">>) {
  const { layout } = useFeatures();
  return (
    <Modal
      opened
      closeButtonProps={{ "aria-label": "Close" }}
      onClose={() => layout.dialog.set(undefined)}
      {...props}
    />
  );
}
