import { Modal, type ModalProps } from "@mantine/core";
import { useControls } from "./context.ts";

/** Shown for as long as it is mounted. By default it is one of those that `layout.dialog` names. */
export function Dialog(props: Partial<Omit<ModalProps, "opened">>) {
  const { layout } = useControls();
  return (
    <Modal
      opened
      closeButtonProps={{ "aria-label": "Close" }}
      onClose={() => layout.dialog.set(undefined)}
      {...props}
    />
  );
}
