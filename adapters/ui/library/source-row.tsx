import { memo } from "react";
import { splitFileName } from "../../../domain/library/source/file-name.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { FileName } from "../controls/file-name.tsx";
import { useLibrary } from "./context.ts";
import { ItemRow } from "./item-row.tsx";

interface SourceRowProps {
  source: Source;
  isOpen: boolean;
  isFirst: boolean;
}

export const SourceRow = memo(function SourceRow({ source: { id, name }, isOpen, isFirst }: SourceRowProps) {
  const { host, sourceReader, contents } = useLibrary();
  return (
    <ItemRow
      name={splitFileName(name).stem}
      title={name}
      label={name}
      isCurrent={isOpen}
      isTabStop={isFirst}
      open={() => void sourceReader.open(id)}
      rename={(stem) => void host.ask("source.rename", { sourceId: id, name: stem })}
      trash={() => void contents.trashSource(id)}
    >
      <FileName name={name} />
    </ItemRow>
  );
});
