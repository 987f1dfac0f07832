import { Table } from "@mantine/core";
import { useCallback, useEffect, useState } from "react";
import type { Trashed } from "../../../domain/library/trash.ts";
import { Action } from "../controls/actions.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useLibrary } from "./context.ts";
import { EraseButton } from "./erase-button.tsx";

export function TrashDialog() {
  const { host, projectId, contents } = useLibrary();
  const [items, setItems] = useState<Trashed[]>();
  const list = useCallback(
    () => host.ask("trash.list", { projectId: projectId() }).then((all) => setItems(all ?? [])),
    [host, projectId],
  );
  useEffect(() => void list(), [list]);

  return (
    <Dialog title="Trash" size="lg">
      <p className="hint">
        {items?.length === 0 && "The trash is empty. "}
        What you move here is kept whole until you restore or delete it.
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
              <Table.Td px={0}>
                <EraseButton kind={kind} name={name} onErase={() => void contents.erase(id).then(list)} />
              </Table.Td>
              <Table.Td pr={0}>
                <Action aria-label={`Restore ${name}`} onClick={() => void contents.restore(id).then(list)}>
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
