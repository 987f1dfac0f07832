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
import { useFeatures } from "../../services.ts";

function Toolbar() {
  const { Button } = useComponentsContext()!.FormattingToolbar;
  const { chat, layout } = useFeatures();
  // Only a table's alignment is exported, so it is offered nowhere else.
  const isInTable = useSelectedBlocks().every(({ type }) => type === "table");
  function ask() {
    layout.showPartner();
    chat.askAboutSelection();
  }
  return (
    <FormattingToolbar>
      {getFormattingToolbarItems().filter(({ key }) => isInTable || !key?.startsWith("textAlign"))}
      <Button
        className="bn-button"
        label="Ask the partner"
        mainTooltip="Ask the partner"
        icon={<IconMessage size={16} />}
        onClick={ask}
      />
    </FormattingToolbar>
  );
}

/** BlockNote's toolbar, with a way to ask about the selected words. Even hidden, it would read three blocks a key. */
export function SelectionToolbar() {
  const isShown = useExtensionState(FormattingToolbarExtension);
  return isShown && <DesktopFormattingToolbarController formattingToolbar={Toolbar} />;
}
