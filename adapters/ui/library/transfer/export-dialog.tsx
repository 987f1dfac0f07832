import { Button, Group, Radio, SegmentedControl, Stack } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { useState } from "react";
import { Dialog } from "../../controls/dialog.tsx";
import { onSubmit } from "../../controls/enter-key.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { useLibrary } from "../context.ts";

const FORMATS = [
  {
    value: "docx",
    label: "Word",
    description: "For editors and publishers, with real styles and footnotes.",
  },
  { value: "pdf", label: "PDF", description: "Typeset on numbered pages, to read or to print." },
  { value: "md", label: "Markdown", description: "Plain text that keeps everything." },
  { value: "html", label: "HTML", description: "One web page, with its images inside." },
];

export function ExportDialog() {
  const { feed, activeDocument, files, layout } = useLibrary();
  const documents = useObserved(feed.documents);
  const [scope, setScope] = useState("document");
  const [extension, setExtension] = useLocalStorage({
    key: "export-format",
    defaultValue: "docx",
    getInitialValueInEffect: false,
  });

  function start() {
    layout.dialog.set(undefined);
    const chosen = documents.filter(({ id }) => scope === "project" || id === activeDocument.id);
    const title = scope === "project" ? feed.project.get()?.name : chosen[0]?.title;
    const documentIds = chosen.map(({ id }) => id);
    if (title) void files.export(title, documentIds, extension);
  }

  return (
    <Dialog title="Export">
      <form onSubmit={onSubmit(start)}>
        <Stack gap="lg">
          <SegmentedControl
            aria-label="What to export"
            value={scope}
            onChange={setScope}
            data={[
              { value: "document", label: "This document" },
              { value: "project", label: "The whole project" },
            ]}
          />
          <Radio.Group aria-label="Format" value={extension} onChange={setExtension}>
            <Stack gap="sm">
              {FORMATS.map((format) => (
                <Radio key={format.value} {...format} />
              ))}
            </Stack>
          </Radio.Group>
          <Group justify="end">
            <Button type="submit" data-autofocus>
              Export
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}
