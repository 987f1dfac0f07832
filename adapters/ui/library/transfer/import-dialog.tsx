import { Button, Group, Radio, Stack } from "@mantine/core";
import { useState } from "react";
import type { ImportChoices } from "../../../../application/window/library/file-actions.ts";
import { Dialog } from "../../controls/dialog.tsx";
import { useLibrary } from "../context.ts";

const SPLITS = [
  "Keep each file as one document",
  "Split at level 1 headings",
  "Split at level 1 and 2 headings",
  "Split at level 1, 2 and 3 headings",
];

export function ImportDialog() {
  const { files, layout } = useLibrary();
  const [level, setLevel] = useState("0");

  function choose(from: ImportChoices["from"]) {
    layout.dialog.set(undefined);
    void files.importDocuments({ from, splitLevel: Number(level) || undefined });
  }

  return (
    <Dialog title="Import a manuscript">
      <Stack gap="lg">
        <p className="hint">
          Word, EPUB, Markdown, HTML or plain text. A folder’s files are taken in the order of their names,
          with the images that they show. Lines such as “Chapter One” count as headings. Your files are not
          changed.
        </p>
        <Radio.Group aria-label="Splitting" value={level} onChange={setLevel}>
          <Stack gap="sm">
            {SPLITS.map((label, index) => (
              <Radio key={label} value={String(index)} label={label} />
            ))}
          </Stack>
        </Radio.Group>
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={() => choose("folder")}>
            Choose a folder
          </Button>
          <Button data-autofocus onClick={() => choose("files")}>
            Choose files
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
