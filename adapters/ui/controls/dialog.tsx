import { Modal, type ModalProps } from "@mantine/core";
import { useWorkspace } from "../services.ts";

/** Shown for as long as it is mounted. By default it is one of those that `workspace.layout.dialog` names. */
export function Dialog(props: Partial<Omit<ModalProps, "opened">>) {
  const { layout } = useWorkspace();
  return (
    <Modal
      opened
      closeButtonProps={{ "aria-label": "Close" }}
      onClose={() => layout.dialog.set(undefined)}
      {...props}
    />
  );
}
