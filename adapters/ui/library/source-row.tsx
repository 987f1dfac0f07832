import { memo } from "react";
import { splitFileName } from "../../../domain/library/source/file-name.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { FileName } from "../controls/file-name.tsx";
import { useFeatures } from "../services.ts";
import { ItemRow } from "./item-row.tsx";

interface SourceRowProps {
  source: Source;
  isOpen: boolean;
  isFirst: boolean;
}

export const SourceRow = memo(function SourceRow({ source: { id, name }, isOpen, isFirst }: SourceRowProps) {
  const { sourceReader, library } = useFeatures();
  return (
    <ItemRow
      name={splitFileName(name).stem}
      title={name}
      label={name}
      isCurrent={isOpen}
      isTabStop={isFirst}
      open={() => void sourceReader.open(id)}
      rename={(stem) => void library.renameSource(id, stem)}
      trash={() => void library.trashSource(id)}
    >
      <FileName name={name} />
    </ItemRow>
  );
});
