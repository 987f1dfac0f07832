import { Modal, type ModalProps } from "@mantine/core";
import { useWorkspace } from "../services.ts";

/** One of the dialogs that `workspace.layout.dialog` names. */
export function Dialog(props: Omit<ModalProps, "opened" | "onClose">) {
  const { layout } = useWorkspace();
  return (
    <Modal
      opened
      closeButtonProps={{ "aria-label": "Close" }}
      styles={{ title: { fontWeight: 620 } }}
      onClose={() => layout.dialog.set(undefined)}
      {...props}
    />
  );
}
