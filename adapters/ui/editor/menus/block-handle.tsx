import {
  DragHandleMenu,
  RemoveBlockItem,
  SideMenu,
  SideMenuController,
  TableRowHeaderItem,
} from "@blocknote/react";

const Menu = () => (
  <DragHandleMenu>
    <RemoveBlockItem>Delete</RemoveBlockItem>
    <TableRowHeaderItem>Header row</TableRowHeaderItem>
  </DragHandleMenu>
);

const Handle = () => <SideMenu dragHandleMenu={Menu} />;

/** BlockNote's handle beside a block, less the colours and header columns that no export keeps. */
export const BlockHandle = () => <SideMenuController sideMenu={Handle} />;
