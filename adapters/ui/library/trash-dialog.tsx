import { Table } from "@mantine/core";
import { useEffect, useState } from "react";
import type { Trashed } from "../../../domain/library/trash.ts";
import { Action } from "../controls/actions.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useWorkspace } from "../services.ts";

export function TrashDialog() {
  const { library } = useWorkspace();
  const [items, setItems] = useState<Trashed[]>();
  useEffect(() => void library.listTrash().then(setItems), [library]);

  async function restore(id: string) {
    await library.restore(id);
    setItems(await library.listTrash());
  }

  return (
    <Dialog title="Trash" size="lg">
      <p className="hint">
        {items?.length === 0 && "The trash is empty. "}
        Documents, sources and projects that you move here are kept whole until you restore them.
      </p>
      <Table fz="sm" mt="xs">
        <Table.Tbody>
          {items?.map(({ id, kind, name, trashedAt }) => (
            <Table.Tr key={id}>
              <Table.Td w="100%" pl={0} dir="auto" style={{ overflowWrap: "anywhere" }}>
                {name}
              </Table.Td>
              <Table.Td c="dimmed" style={{ whiteSpace: "nowrap" }}>
                {kind}, {new Date(trashedAt).toLocaleDateString(undefined, { dateStyle: "medium" })}
              </Table.Td>
              <Table.Td pr={0}>
                <Action aria-label={`Restore ${name}`} onClick={() => void restore(id)}>
                  Restore
                </Action>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Dialog>
  );
}
