import { FormattingToolbarExtension } from "@blocknote/core/extensions";
import {
  DesktopFormattingToolbarController,
  FormattingToolbar,
  getFormattingToolbarItems,
  useComponentsContext,
  useExtensionState,
  useSelectedBlocks,
} from "@blocknote/react";
import { IconMessage } from "@tabler/icons-react";
import { useCallback } from "react";

function Toolbar({ onAsk }: { onAsk: () => void }) {
  const { Button } = useComponentsContext()!.FormattingToolbar;
  // Only a table's alignment is exported, so it is offered nowhere else.
  const isInTable = useSelectedBlocks().every(({ type }) => type === "table");
  return (
    <FormattingToolbar>
      {getFormattingToolbarItems().filter(({ key }) => isInTable || !key?.startsWith("textAlign"))}
      <Button
        className="bn-button"
        label="Ask the partner"
        mainTooltip="Ask the partner"
        icon={<IconMessage size={16} />}
        onClick={onAsk}
      />
    </FormattingToolbar>
  );
}

/** BlockNote's toolbar, with a way to ask about the selected words. Even hidden, it would read three blocks a key. */
export function SelectionToolbar({ onAsk }: { onAsk: () => void }) {
  const toolbar = useCallback(() => <Toolbar onAsk={onAsk} />, [onAsk]);
  const isShown = useExtensionState(FormattingToolbarExtension);
  return isShown && <DesktopFormattingToolbarController formattingToolbar={toolbar} />;
}
